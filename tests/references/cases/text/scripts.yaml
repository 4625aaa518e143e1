# An arc, spaced letters, a run, a list and a box to flow round, in Arabic, Hebrew, Japanese and Hindi.
styles:
  mark: {background: gold}
components:
  cards:
    size: 50 x 46
    rows:
      - {name: سيد الميناء الكبير, rule: "1. اسحب [بطاقتين]{.mark} ثم تخلص من واحدة منهما.\n- أنه دورك."}
      - {name: מנהל הנמל הגדול, rule: "1. שלוף [שני קלפים]{.mark} והשלך אחד מהם לערימה.\n- סיים את תורך."}
      - {name: 大きな港の管理人, rule: "1. [カードを2枚]{.mark}引き、そのうち1枚を捨てる。\n- 手番を終える。"}
      - {name: बंदरगाह का मालिक, rule: "1. [दो पत्ते]{.mark} खींचें और उनमें से एक को फेंक दें।\n- अपनी बारी समाप्त करें।"}
    front:
      - {type: text, box: [4, 4, 42, 14], text: "{{ name }}", size: 12, arc: 30, letter_spacing: 0.3}
      - {type: rect, box: [36, 20, 10, 8], fill: accent}
      - {type: text, box: [4, 20, 42, 23], text: "{{ rule }}", size: 9, markup: true, lists: true, avoid: [[36, 20, 10, 8]]}
