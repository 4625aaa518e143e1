- title: But du jeu
  body:
    - >-
      En voiture ! Votre petit train va quitter la gare, mais la voie s’arrête quelques mètres plus
      loin. À vous de la construire en chemin, au hasard des tuiles piochées. Raccourci ou grand
      détour ? C’est la surprise.
    - >-
      Pour gagner, **fermez votre circuit** et amenez **vos deux pions au butoir** avant les autres.

- title: Matériel
  body:
    - {components: true}

- title: Mise en place
  body:
    - numbered: true
      list:
        - >-
          Chacun choisit un plateau et prend les deux pions de sa couleur, A et B. À partir de
          quatre joueurs, formez des équipes : voir [« Jouer en équipes »](#equipes).
        - Posez vos deux pions sur le **départ**, la grande traverse marquée de flèches.
        - >-
          Mélangez les {pieces.tiles} tuiles de rails et empilez-les face cachée : c’est la
          **pioche**. Laissez de côté les jokers et la grenouille, qui sert de pion de rechange.
        - Le plus jeune commence, puis on joue dans le sens des aiguilles d’une montre.
    - {figure: setup, caption: "Un plateau prêt à jouer, la pioche et les dés."}

- title: À votre tour
  body:
    - >-
      Lancez les deux dés. **Chaque dé fait avancer un pion différent**, d’une traverse par point.
      Vous choisissez quel dé va à quel pion, et lequel bouge en premier.
    - >-
      Un pion peut sauter par-dessus l’autre. Mais il n’y a qu’une place par traverse : s’il devait
      tomber sur l’autre pion, **il s’arrête juste avant**. Seuls le départ et le butoir accueillent
      les deux.
    - example: >-
        Léa obtient 3 et 5. Elle avance d’abord B de 3. Avec le 5, A tomberait sur B : il s’arrête
        juste derrière lui. Sur les images, un rond en pointillé montre d’où le pion est parti.
      position:
        sides: [{track: [left, left], pawns: [2, 4]}]
      moves:
        - {roll: [3, 5]}
        - {move: B, by: 3}
      outcome:
        sides: [{pawns: [6, 7], tiles: 2}]
    - ruling: >-
        Répartissez les dés avant de piocher. Il faut toujours jouer les deux ; si un pion ne peut
        pas bouger, son dé est perdu.

- title: Construire la voie
  body:
    - >-
      Votre pion doit aller plus loin que vos rails ? **Piochez une tuile** et posez-la au bout de
      la voie, sur la case suivante du plateau. Recommencez s’il le faut, jusqu’à ce que le pion
      puisse finir son déplacement.
    - figure: tiles
      rows: [pond, fence]
      width: 80%
      caption: >-
        La pioche compte {curves} virages de {sleepers.curve} traverses et {straights} lignes
        droites de {sleepers.straight} traverses.
    - >-
      La voie doit **toujours pouvoir rejoindre le butoir** par les cases encore libres, quel que
      soit leur décor. Elle ne sort pas du plateau, ne se croise pas et ne passe pas par la gare.
      Selon votre chance, il vous faudra de {shortest_circuit} à {longest_circuit} tuiles pour
      fermer le circuit.
    - ruling: >-
        Celui qui pose un virage le tourne à gauche ou à droite, comme il veut, tant qu’il reste un
        chemin jusqu’au butoir. Peu importe ce que contient encore la pioche. Une tuile qui peut
        être posée doit l’être. Si la pioche est vide, le pion avance aussi loin que la voie le
        permet.
    - example: >-
        Léa obtient 5 et 2. Pour avancer A de 5, elle pioche une ligne droite, puis un virage, qui
        ne peut tourner qu’à gauche. B avance ensuite de 2.
      position:
        sides: [{track: [left], pawns: [6, 2]}]
        deck: [straight, curve]
      moves:
        - {roll: [5, 2]}
        - {move: A, by: 5}
        - {lay: left}
      outcome:
        sides: [{pawns: [11, 4], tiles: 3}]

- title: Une tuile inutilisable
  body:
    - >-
      Parfois, la tuile piochée vous couperait la route du butoir, quel que soit le sens où vous la
      tournez. Vous ne piochez alors plus pour ce pion : offrez la tuile à un adversaire ou, à
      défaut, remettez-la sous la pioche.
    - ruling: >-
        Offrir la tuile n’est jamais obligatoire. Même si un adversaire pouvait la poser, vous avez
        le droit de la remettre sous la pioche.
    - {heading: La remettre sous la pioche}
    - Votre pion avance aussi loin que la voie le permet. Les points en trop sont perdus.
    - example: >-
        Léa obtient 6 et 1. Pour A, elle pioche une ligne droite, qui mènerait hors du plateau. Elle
        la glisse sous la pioche : A n’avance que de 2, jusqu’à la dernière traverse. B avance de 1.
      position:
        sides: [{track: [left, straight], pawns: [8, 3]}]
        deck: [straight]
      moves:
        - {roll: [6, 1]}
        - {move: A, by: 6}
        - {give: none}
      outcome:
        sides: [{pawns: [10, 4], tiles: 2}]
        under: [straight]
    - {heading: L’offrir à un adversaire}
    - >-
      Choisissez un adversaire qui peut la poser. Il ne peut pas refuser, même si ce cadeau lui vaut
      un beau détour ! En échange, **votre pion recule** de la valeur de son dé au lieu d’avancer.
      S’il quitte ainsi votre dernière tuile, elle retourne sous la pioche.
    - ruling: >-
        Le pion recule à partir de la traverse où il se trouvait, sans dépasser le départ. S’il
        devait tomber sur l’autre pion, il recule d’une traverse de moins. La dernière tuile reste
        en place si un pion s’y trouve encore. Le second dé se joue même après un cadeau.
    - example: >-
        Léa obtient 4 et 1. Pour A, elle pioche une ligne droite inutilisable. Cette fois, elle
        l’offre à Tom, qui doit la poser sur son propre plateau. A recule de 4 et quitte la dernière
        tuile, qui retourne sous la pioche. Enfin, B avance de 1.
      position:
        sides:
          - {track: [left, straight], pawns: [9, 2]}
          - {track: [left], pawns: [5, 3]}
        deck: [straight]
      moves:
        - {roll: [4, 1]}
        - {move: A, by: 4}
        - {give: 2}
      outcome:
        sides: [{pawns: [5, 3], tiles: 1}, {pawns: [5, 3], tiles: 2}]
        under: [straight]

- title: L’arrivée en gare
  body:
    - >-
      Une fois le circuit fermé, foncez vers le **butoir**, la grande traverse à damier. Il faut y
      arriver avec **le compte exact**. Dès qu’un de vos pions est arrivé, vous ne lancez plus qu’un
      dé.
    - "**Le premier qui amène ses deux pions au butoir gagne la partie.**"
    - ruling: >-
        Avec un dé trop fort, le pion reste où il est. Si, à la fin d’un tour de table, aucun
        circuit n’est fermé et que la pioche ne permet plus d’en fermer un, la partie est nulle.
    - example: >-
        Léa obtient 4 et 6. Avec le 4, A arrive pile au butoir. Le 6 est trop fort pour B, à qui il
        manque 5 traverses : il ne bouge pas. Au prochain tour, Léa ne lancera qu’un dé.
      position:
        sides:
          - track: [left, left, straight, straight, left]
            pawns: [19, 18]
      moves:
        - {roll: [4, 6]}
        - {move: A, by: 4}
      outcome:
        sides: [{pawns: [23, 18], closed: true}]
        winner: none

- title: "Variante : les jokers"
  body:
    - >-
      Mélangez à la pioche un joker par joueur, {jokers} au maximum. Si vous en piochez un,
      gardez-le devant vous et piochez une autre tuile.
    - >-
      Dès votre tour suivant, vous pouvez annoncer « Joker ! » avant de lancer. Vous lancez alors
      **un dé trois fois de suite**, puis vous glissez le joker sous la pioche. Pas plus d’un joker
      par tour.
    - ruling: >-
        Ces trois lancers remplacent votre lancer habituel. Jouez chacun d’eux aussitôt, sur le pion
        de votre choix.
    - example: >-
        Léa annonce son joker. Elle obtient 4 et avance B, puis 2 et avance A, puis 3 et avance de
        nouveau B.
      position:
        sides: [{track: [left, left, straight], pawns: [9, 1]}]
        jokers: 1
      moves:
        - {joker: [4, 2, 3]}
        - {move: B, by: 4}
        - {move: A, by: 2}
        - {move: B, by: 3}
      outcome:
        sides: [{pawns: [11, 8]}]
        jokers: 0
        under: [joker]

- title: Jouer en équipes
  id: equipes
  body:
    - >-
      De quatre à six joueurs, formez des équipes de deux, avec un plateau par équipe. **Chacun
      s’occupe d’un seul pion et ne lance qu’un dé.** La première équipe dont les deux pions
      atteignent le butoir l’emporte.
    - ruling: >-
        Asseyez-vous de façon que les équipes jouent à tour de rôle. Un joker appartient à celui qui
        l’a pioché et ne fait avancer que son pion. Si votre pion est arrivé, passez votre tour. À
        cinq, celui qui joue en troisième n’a pas de partenaire : il prend deux pions et deux dés.
    - {heading: "À cinq, à armes égales"}
    - >-
      Le joueur seul a un net avantage, puisqu’il choisit quel dé va à quel pion. Pour une partie
      équilibrée, nous vous proposons de lui retirer ce choix : il lance un dé pour son pion A, puis
      un dé pour son pion B.
