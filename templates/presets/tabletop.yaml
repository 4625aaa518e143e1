# Tabletop Simulator: deck sheets, boards, and a saved object that lays them on the table.
format: tabletop
