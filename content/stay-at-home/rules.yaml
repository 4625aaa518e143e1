# Numbers and names in braces come from the game. The engine plays every example.
- title: But du jeu
  body:
    - >-
      Personne ne sort aujourd'hui. Papa surveille le four, Maman court entre deux réunions, la
      grande cherche un coin tranquille et le bébé vient de découvrir la marche à quatre pattes.
      Tout le monde a quelque chose à faire à l'autre bout de l'appartement !
    - >-
      Collectionnez des cartes Wagon, dépensez-les pour poser vos wagons sur les chemins et reliez
      les lieux indiqués par vos cartes Destination. Chaque chemin pris rapporte des points, chaque
      destination réussie aussi, mais une destination manquée vous en coûte. Le meilleur score
      l'emporte.
    - note: >-
        **Vous connaissez déjà le jeu de base ?** Lisez seulement la mise en place, les routes
        doubles et triples, les routes familiales et le décompte final.

- title: Matériel
  body:
    - components: true

- title: Mise en place
  body:
    - list:
        - Assemblez le plateau et posez-le au centre de la table.
        - >-
          Chacun prend **{trains} wagons** d'une même couleur et pose le marqueur de cette couleur
          devant la case 1 de la piste de score. Passé 100 points, il en refera le tour.
        - >-
          Mélangez les cartes Wagon et donnez-en **{starting_hand}** à chacun. Les autres forment
          la pioche, face cachée. Retournez-en **{face_up}** à côté d'elle : ce sont les cartes
          visibles.
        - >-
          Choisissez vos rôles, ou tirez-les au sort. Chaque rôle a {tickets_per_role} cartes
          Destination **familiales**, à son portrait. Tirez-en **{role_tickets_dealt}** au hasard
          parmi les vôtres. Rangez toutes les autres cartes familiales sans les regarder.
        - >-
          Mélangez les cartes Destination **neutres**, celles du chat Rouky, et donnez-en
          **{tickets_dealt}** à chacun. Les autres forment une seconde pioche.
        - >-
          Regardez vos {tickets_at_start} destinations et gardez-en **au moins
          {tickets_kept_at_start}**, familiales ou neutres, à votre guise. Celles que vous refusez
          quittent la partie. Vos cartes restent secrètes.
        - >-
          Donnez une aide de jeu à chacun. **Qui s'est réveillé le plus tôt aujourd'hui commence** ;
          on joue ensuite dans le sens horaire.
      numbered: true
    - {figure: setup, caption: La table en début de partie.}

- title: Tour de jeu
  body:
    - "À votre tour, faites **une seule** de ces trois actions :"
    - list:
        - "[piocher des cartes Wagon](#wagons) ;"
        - "[prendre un chemin](#chemin) ;"
        - "[piocher des cartes Destination](#destinations)."
    - Vous ne passez votre tour que si aucune des trois n'est possible.

- title: Piocher des cartes Wagon
  id: wagons
  body:
    - >-
      Prenez **deux cartes**, l'une après l'autre. Pour chacune, choisissez entre une carte visible,
      aussitôt remplacée, et la carte du dessus de la pioche. Votre main n'est pas limitée.
    - >-
      Les **locomotives** sont des jokers : elles remplacent n'importe quelle couleur. Une
      locomotive visible compte pour vos deux cartes, et ne peut donc pas être prise en second.
      Tirée de la pioche, elle ne compte que pour une.
    - list:
        - >-
          Dès que {row_locomotives} locomotives ou plus sont visibles, même à la mise en place,
          défaussez les {face_up} cartes visibles et retournez-en de nouvelles. Ne le faites pas
          si la pioche et la défausse comptent, à elles deux, moins de trois cartes de couleur.
        - Quand la pioche est vide, mélangez la défausse pour en former une nouvelle.
        - Si aucune seconde carte n'est permise, contentez-vous de la première.
    - example: >-
        Léa prend une carte rouge visible. Une locomotive la remplace, mais Léa n'y a pas droit :
        elle tire sa seconde carte de la pioche. Hugo, lui, prend cette locomotive, et son tour
        s'arrête là.
      position:
        players: [{}, {}]
        row: [red, blue, green, white, yellow]
        deck: [locomotive, black, orange]
      moves:
        - {take: red}
        - {take: locomotive, refused: true}
        - {take: deck}
        - {take: locomotive}
      outcome:
        hands: [[red, black], [locomotive]]
        turn: 1

- title: Prendre un chemin
  id: chemin
  body:
    - >-
      Une route relie deux lieux voisins par un, deux ou trois **chemins** de cases. Choisissez un
      chemin libre, n'importe où sur le plateau. Défaussez autant de cartes de sa couleur qu'il a de
      cases, posez un wagon sur chacune et marquez aussitôt ses points. Il vous faut assez de wagons
      pour le couvrir en entier, et il ne servira qu'à vous.
    - >-
      Un chemin **gris** se paie avec des cartes d'une seule couleur, celle de votre choix. Chaque
      couleur a aussi son symbole, imprimé sur les cases.
    - table: scores
    - example: >-
        Léa (1) prend le chemin {place.porte} – {place.ilot}, long de trois cases bleues. Elle
        défausse deux cartes bleues et une locomotive, pose trois wagons et marque 4 points.
      position:
        players: [{hand: [blue, blue, locomotive]}, {}]
      moves:
        - {claim: {from: porte, to: ilot}, pay: [blue, blue, locomotive]}
      outcome:
        scores: [4, 0]
        hands: [[], []]
    - heading: Routes doubles et triples
    - list:
        - Vous ne pouvez **jamais** prendre deux chemins d'une même route.
        - >-
          **À deux joueurs**, dès qu'un chemin d'une route double est pris, l'autre est fermé. À
          partir de {doubles_from} joueurs, les deux sont ouverts.
        - >-
          Les {triple_routes} routes **triples** du couloir gardent tous leurs chemins ouverts, même
          à deux joueurs.
    - example: >-
        À deux joueurs, Léa (1) prend le chemin violet de la route {place.repas} – {place.canape}.
        Hugo a beau tenir trois cartes blanches, le chemin blanc est maintenant fermé. À trois ou
        quatre joueurs, il aurait pu le prendre.
      position:
        players: [{hand: [purple, purple, purple]}, {hand: [white, white, white]}]
      moves:
        - {claim: {from: repas, to: canape}, pay: [purple, purple, purple]}
        - {claim: {from: repas, to: canape, path: 2}, pay: [white, white, white], refused: true}
      outcome:
        scores: [4, 0]
        turn: 2

- title: Les routes familiales
  body:
    - >-
      Certains passages se partagent. Les {family_routes} routes familiales se reconnaissent à
      leurs cases arrondies, de couleurs différentes. Elles se construisent **case par case**, seul
      ou à plusieurs.
    - list:
        - >-
          Au lieu d'un chemin entier, prenez **une seule case** libre. Défaussez **une carte de sa
          couleur** ou une locomotive, posez-y un wagon et marquez **1 point**. C'est votre action
          du tour.
        - >-
          Vous pourrez y ajouter d'autres wagons aux tours suivants, mais toujours sur le même
          chemin de cette route.
        - >-
          **À deux joueurs**, vous pouvez prendre une ou deux cases d'un même chemin en un seul
          tour. Chacune se paie et rapporte 1 point.
        - >-
          En fin de partie, un chemin **complet** sert à tous ceux qui y ont au moins un wagon. Un
          chemin inachevé ne sert à personne.
    - ruling: >-
        Le prix d'une case est notre choix : la règle d'origine ne le donne pas. Les cases se
        prennent dans n'importe quel ordre. À deux joueurs, le premier wagon posé sur une route
        familiale double ferme l'autre chemin.
    - example: >-
        À trois joueurs, sur la route {place.panier} – {place.couloir}, Léa (1) prend la case
        orange, puis Hugo (2) la case blanche du même chemin. Inès (3) préfère entamer un autre
        chemin. Léa ne peut pas l'y rejoindre : elle termine le sien avec une carte violette. Léa a
        marqué 2 points et Hugo 1 seul, mais ce chemin leur servira à tous les deux.
      position:
        players: [{hand: [orange, purple, red]}, {hand: [white]}, {hand: [yellow]}]
      moves:
        - {claim: {from: panier, to: couloir, spaces: [1]}, pay: [orange]}
        - {claim: {from: panier, to: couloir, spaces: [3]}, pay: [white]}
        - {claim: {from: panier, to: couloir, path: 3, spaces: [1]}, pay: [yellow]}
        - {claim: {from: panier, to: couloir, path: 3, spaces: [2]}, pay: [red], refused: true}
        - {claim: {from: panier, to: couloir, spaces: [2]}, pay: [purple]}
      outcome:
        scores: [2, 1, 1]

- title: Piocher des cartes Destination
  id: destinations
  body:
    - >-
      Piochez **{tickets_drawn}** destinations neutres, ou toutes celles qui restent s'il y en a
      moins. Gardez-en **au moins {tickets_kept}** et glissez les autres sous leur pioche. Une
      destination gardée l'est jusqu'à la fin de la partie.
    - >-
      Une destination est **réussie** si vos chemins, mis bout à bout, relient ses deux lieux. Tous
      les détours sont permis, et un même chemin peut servir à plusieurs destinations.
    - figure: tickets
      rows: [bebe-balcon]
      width: 70%
      caption: Une destination familiale, avec ses deux lieux, son rôle et ses points.

- title: Fin de la partie
  body:
    - >-
      Dès qu'un joueur termine son tour avec **{last_trains} wagons ou moins**, chacun joue un
      dernier tour, lui compris. La partie s'arrête aussi si tous les joueurs passent à la suite.
    - heading: Décompte final
    - >-
      Révélez vos destinations. **Ajoutez** à votre score les points de celles qui sont réussies et
      **retirez** ceux des autres. Il n'y a aucun bonus, pas même pour la plus longue ligne
      de wagons.
    - >-
      Le meilleur score gagne. En cas d'égalité, la victoire va à celui qui a réussi le plus de
      destinations.
    - ruling: Si l'égalité persiste, la victoire est partagée.
    - example: >-
        Léa (1) a marqué 12 points avec ses wagons. Elle n'en a qu'un dans le couloir, mais Hugo (2)
        a terminé ce chemin : la destination {place.bebe} – {place.sdb} est réussie et rapporte 10
        points. La destination {place.ilot} – {place.porte}, manquée, lui en coûte 3. Léa finit
        avec 12 + 10 − 3 = 19 points.
      position:
        players:
          - paths:
              - {from: bebe, to: panier}
              - {from: panier, to: couloir, spaces: [1]}
              - {from: couloir, to: sdb}
            tickets: [{from: bebe, to: sdb}, {from: ilot, to: porte}]
          - paths: [{from: panier, to: couloir, spaces: [2, 3]}]
      outcome:
        scores: [12, 2]
        totals: [19, 2]
        completed: [1, 0]
