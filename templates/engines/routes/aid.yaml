- {type: rect, fill: accent, bleed: true, decor: true}
- {type: rect, box: [2.5, 2.5, 58.5, 83.9], radius: 2, fill: paper, stroke: accent}
- type: column
  box: [4.5, 4.5, 54.5, 80]
  children:
    - {type: text, box: [0, 0, 100%, 7], text: "On your turn, choose one", font: display, size: 12, min_size: 7, bold: true, color: accent, align: center, valign: middle, line_height: 1}
    - type: group
      mirror: true
      children:
        - {type: icon, box: &mark [0, 0, 7, 100%], name: card, color: accent, decor: true}
        - &line
          type: text
          box: [9, 0, 45.5, 100%]
          text: "**Take 2 wagon cards.** A face-up locomotive counts as both."
          message: true
          size: 8
          min_size: 6
          valign: middle
          line_height: 1.1
    - type: group
      mirror: true
      children:
        - {type: icon, box: *mark, name: train, color: accent, decor: true}
        - {<<: *line, text: "**Claim a path.** Pay one card of its colour for each space."}
    - type: group
      mirror: true
      children:
        - {type: icon, box: *mark, name: ticket, color: accent, decor: true}
        - {<<: *line, text: "**Draw tickets:** {tickets_drawn}. Keep at least {tickets_kept}."}
    - {type: scores, box: [0, 0, 100%, 16]}
    - type: group
      mirror: true
      if: family
      children:
        - {type: space, box: &space [0, 0, 13, 100%], kind: family}
        - &kind {<<: *line, box: [14.5, 0, 40, 100%], size: 7.5, text: "**Family route:** shared, and claimed space by space."}
    - type: group
      mirror: true
      if: ferry
      children:
        - {type: space, box: *space, kind: locomotive}
        - {<<: *kind, text: "**Ferry:** only a locomotive pays for this space."}
    - type: group
      mirror: true
      if: tunnel
      children:
        - {type: space, box: *space, kind: tunnel}
        - {<<: *kind, text: "**Tunnel:** turn 3 cards. Each match costs 1 more."}
    - type: group
      mirror: true
      children:
        - {type: icon, box: *mark, name: flag, color: accent, decor: true}
        - {<<: *line, text: "**Last round:** when someone has 2 trains or fewer."}
