"""How the loop engine's pieces and figures are drawn."""
