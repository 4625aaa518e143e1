# A QR code, with the margin that readers need.
- {type: qr, box: [17, 2, 26, 26], data: "https://example.org", color: navy}
