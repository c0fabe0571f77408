- sources:
  - |
    Titanic : Ce paquebot de la White Star Line, construit à Belfast, quitte Southampton le 10 avril 1912 pour son voyage inaugural et fait escale à Cherbourg. Il heurte un iceberg le 14 avril à 23 h 40 et sombre en moins de trois heures. Ses vingt canots ne peuvent recevoir que la moitié environ des personnes à bord. Le naufrage fait près de 1 500 morts ; les rescapés sont recueillis par le Carpathia. L'épave est localisée en 1985 par une équipe franco-américaine.
  - |
    Britannic : Dernier navire de la même série, il est transformé en hôpital flottant avant d'avoir transporté le moindre passager payant. Le 21 novembre 1916, il saute sur une mine en mer Égée et coule en 55 minutes. On compte trente morts. Le commandant Cousteau retrouve l'épave en 1975.
  - |
    Lusitania : Ce paquebot de la Cunard est torpillé par un sous-marin allemand le 7 mai 1915, au large de l'Irlande, et disparaît en dix-huit minutes. Près de 1 200 personnes périssent, dont 128 Américains. L'origine d'une seconde explosion reste débattue. Les États-Unis entrent en guerre en avril 1917.
  answers:
  - q: Quand l'épave du Titanic a-t-elle été retrouvée ?
    a: |
      L'épave du Titanic a été repérée en <<1985||c:1975>> par <<une équipe réunissant des Français et des Américains||u:une équipe franco-américaine que dirigeait Robert Ballard>>, soixante-treize ans après un naufrage qui avait coûté la vie à près de <<1 500||c:1 200>> personnes.
  - q: Comment le Britannic a-t-il coulé ?
    a: |
      Le Britannic, qui servait alors de navire-hôpital, a <<heurté une mine||c:reçu une torpille>> en mer Égée le 21 novembre 1916 et a sombré en <<un peu moins d'une heure||c:dix-huit minutes seulement>>, <<dans un naufrage qui a fait trente victimes||u:parce que ses hublots étaient restés ouverts>>.
  - q: Quelles ont été les conséquences du torpillage du Lusitania ?
    a: |
      Le torpillage du 7 mai 1915 a causé la mort de presque 1 200 personnes, parmi lesquelles 128 Américains, <<et il a précédé de près de deux ans||u:et il a provoqué, près de deux ans après,>> l'entrée en guerre des États-Unis. Une seconde explosion, <<dont on discute encore la cause||u:due aux munitions de la cale>>, s'est produite sur ce navire de la <<Cunard||c:White Star Line>>.
- sources:
  - |
    Vincent van Gogh à Arles : Le peintre arrive à Arles en février 1888 et y exécute environ deux cents toiles en quinze mois, dont la série des Tournesols. Paul Gauguin le rejoint en octobre dans la Maison jaune. Le 23 décembre, après une dispute, Van Gogh se tranche l'oreille gauche. Une pétition d'habitants réclame ensuite son internement. La nature de sa maladie fait l'objet de nombreuses hypothèses.
  - |
    La Nuit étoilée : Van Gogh peint ce tableau en juin 1889 à l'asile de Saint-Rémy-de-Provence, où il est entré de son plein gré. Le village, invisible de sa fenêtre, a été ajouté. Le peintre tenait la toile pour un échec. Elle appartient depuis 1941 au Museum of Modern Art de New York.
  - |
    La Nuit étoilée sur le Rhône : Réalisée à Arles en septembre 1888, cette toile montre les reflets de l'éclairage au gaz sur le fleuve, sous la Grande Ourse. Un couple se promène au premier plan. Exposée au Salon des indépendants en 1889, elle est aujourd'hui conservée au musée d'Orsay, à Paris.
  answers:
  - q: Où est conservée La Nuit étoilée peinte à Saint-Rémy ?
    a: |
      Ce tableau de juin 1889, que Van Gogh <<jugeait raté||c:jugeait réussi>>, se trouve <<au Museum of Modern Art de New York||c:au musée d'Orsay, à Paris>>, <<qui le possède||u:qui en a fait sa pièce maîtresse>> depuis 1941.
  - q: De quelle maladie Van Gogh souffrait-il ?
    a: |
      <<Les passages ne tranchent pas, sa maladie ayant donné lieu à beaucoup d'hypothèses||u:Il souffrait d'une épilepsie, que sa consommation d'absinthe avait beaucoup aggravée>>. Le peintre s'est coupé l'oreille <<gauche||c:droite>> en décembre 1888, puis il est entré <<volontairement||c:contre son gré>> à l'asile de Saint-Rémy.
  - q: Combien de tableaux Van Gogh a-t-il peints à Arles ?
    a: |
      Van Gogh a réalisé quelque deux cents toiles pendant ses quinze mois à Arles, <<parmi lesquelles la série des Tournesols||u:dont les Tournesols, destinés à la chambre de Gauguin>> et La Nuit étoilée sur le Rhône, qui date de <<septembre 1888||c:juin 1889>> et où l'on voit <<un couple en promenade||u:le peintre en promenade>>.
- sources:
  - |
    Nil : Long d'environ 6 700 kilomètres, le Nil dispute à l'Amazone le titre de plus long fleuve du monde. Il naît de la rencontre, à Khartoum, du Nil Blanc, venu du lac Victoria, et du Nil Bleu, sorti du lac Tana, en Éthiopie. Ce dernier, bien que plus court, apporte la majeure partie de l'eau et du limon. Le fleuve se jette dans la Méditerranée par un delta.
  - |
    Haut barrage d'Assouan : Construit de 1960 à 1970 avec l'aide soviétique, il retient le lac Nasser et a mis fin aux crues annuelles en Égypte. Environ 100 000 Nubiens ont été déplacés. Les temples d'Abou Simbel ont été découpés et remontés une soixantaine de mètres plus haut, sous l'égide de l'Unesco.
  - |
    Congo : Avec 4 700 kilomètres, c'est le deuxième fleuve d'Afrique par la longueur, mais le premier par le débit, qui ne le cède dans le monde qu'à celui de l'Amazone. Il traverse deux fois l'équateur. Des rapides empêchent les navires de mer de remonter jusqu'à Kinshasa. Il rejoint l'Atlantique par un estuaire.
  answers:
  - q: D'où vient l'essentiel de l'eau du Nil ?
    a: |
      La plus grande partie de l'eau du Nil provient du <<Nil Bleu, issu du lac Tana||c:Nil Blanc, issu du lac Victoria>>, qui rejoint l'autre branche à <<Khartoum||c:Assouan>> et fournit aussi l'essentiel du limon, <<alors même qu'il est le plus court des deux||u:grâce aux pluies de mousson qu'il reçoit en été>>.
  - q: Le Nil est-il le plus long fleuve du monde ?
    a: |
      <<Ce titre lui est contesté par l'Amazone||u:Oui, il devance nettement l'Amazone>>, sa longueur étant d'à peu près <<6 700||c:4 700>> kilomètres. En Afrique, il est plus long que le Congo, mais son débit est <<plus faible||c:plus élevé>>.
  - q: Qu'est-il arrivé aux temples d'Abou Simbel ?
    a: |
      Les temples ont été <<débités en morceaux||u:débités en un millier de blocs>> puis reconstruits quelque soixante mètres plus haut, <<dans une opération placée sous l'égide de l'Unesco||u:dans une opération payée par l'Union soviétique>>. Le haut barrage d'Assouan, <<achevé||c:commencé>> en 1970, a par ailleurs supprimé les crues annuelles en Égypte.
- sources:
  - |
    Ada Lovelace : Fille du poète Byron, qu'elle n'a pas connu, elle étudie les mathématiques à l'instigation de sa mère. En 1843, elle traduit un article de l'Italien Menabrea sur la machine analytique et y ajoute des notes près de trois fois plus longues que le texte. L'une d'elles, qui calcule les nombres de Bernoulli, est souvent considérée comme le premier programme publié. Elle meurt à trente-six ans.
  - |
    Charles Babbage : Ce mathématicien anglais conçoit à partir de 1834 une machine analytique commandée par des cartes perforées, qui ne sera jamais construite. Il avait auparavant laissé inachevée une machine à différences, malgré d'importantes subventions. Le Science Museum de Londres en a réalisé une version d'après ses plans en 1991, et elle fonctionne.
  - |
    Pascaline : Blaise Pascal entreprend cette machine à calculer en 1642, à dix-neuf ans, pour soulager son père, chargé de répartir les impôts en Normandie. Elle effectue additions et soustractions. Trop chère, elle n'est fabriquée qu'à une vingtaine d'exemplaires. L'Allemand Schickard avait dessiné un appareil à calculer dès 1623.
  answers:
  - q: Pourquoi Ada Lovelace est-elle célèbre ?
    a: |
      Ada Lovelace est l'auteure des notes ajoutées en 1843 à sa traduction d'un article de <<Menabrea||c:Babbage>>, dont l'une, consacrée aux nombres de Bernoulli, <<passe souvent pour le premier programme publié||u:est indiscutablement le premier programme jamais écrit>> ; ces notes sont presque trois fois plus <<longues||c:courtes>> que l'article.
  - q: La machine analytique a-t-elle été construite ?
    a: |
      <<Non, cette machine à cartes perforées, imaginée par Babbage dès 1834, n'a jamais vu le jour||c:Oui, cette machine à cartes perforées, imaginée par Babbage dès 1834, a vu le jour en 1991||u:Non, cette machine à cartes perforées n'a jamais vu le jour, faute de pièces assez précises>>. Le Science Museum de Londres a fabriqué une machine à différences <<en état de marche||u:de près de cinq tonnes>>.
  - q: Pourquoi Pascal a-t-il inventé sa machine à calculer ?
    a: |
      Blaise Pascal a commencé sa machine à <<dix-neuf||c:trente-six>> ans afin d'alléger le travail de son père, <<qui s'occupait des impôts en Normandie||u:que Richelieu avait envoyé à Rouen>>, mais son prix trop élevé en a limité la production à une <<vingtaine||c:centaine>> d'unités.
- sources:
  - |
    Vingt-Quatre Heures du Mans : Cette course d'endurance est créée en 1923 par l'Automobile Club de l'Ouest, sur un circuit qui emprunte en partie des routes ouvertes le reste de l'année. Une Chenard et Walcker gagne la première édition. Le Danois Tom Kristensen détient le record de neuf victoires, devant Jacky Ickx, qui en a six. Le départ en épi, où les pilotes couraient vers leur voiture, est abandonné en 1970.
  - |
    Accident de 1955 : Le 11 juin 1955, au Mans, la Mercedes de Pierre Levegh percute une autre voiture et se désintègre dans le public. Le pilote et plus de quatre-vingts spectateurs sont tués. La course n'est pas arrêtée, afin, diront les organisateurs, de laisser les routes libres pour les ambulances. Mercedes retire ses voitures dans la nuit.
  - |
    Grand Prix de Monaco : Disputée dans les rues de la principauté depuis 1929, à l'initiative d'Antony Noghès, l'épreuve est d'abord remportée par une Bugatti. Ayrton Senna s'y est imposé six fois, un record, et Graham Hill cinq fois. Les dépassements y sont réputés très difficiles.
  answers:
  - q: Quel pilote a gagné le plus souvent au Mans ?
    a: |
      Le pilote le plus titré aux Vingt-Quatre Heures du Mans est <<le Danois Tom Kristensen||c:le pilote Ayrton Senna>>, avec neuf succès, <<soit trois de plus que Jacky Ickx||u:dont six obtenus consécutivement>>, dans une épreuve qui existe depuis <<1923||c:1929>>.
  - q: Pourquoi la course de 1955 n'a-t-elle pas été interrompue ?
    a: |
      <<Les organisateurs ont expliqué qu'ils voulaient garder les routes dégagées pour les ambulances||u:Les organisateurs redoutaient de devoir rembourser les billets et indemniser les constructeurs>>, alors que l'accident de Pierre Levegh avait tué <<plus de quatre-vingts spectateurs||u:quatre-vingt-trois spectateurs>>. Mercedes a <<fait rentrer ses voitures pendant la nuit||c:laissé ses voitures courir jusqu'à l'arrivée>>.
  - q: Quelle voiture a gagné le premier Grand Prix de Monaco ?
    a: |
      La première édition, organisée en 1929 sous l'impulsion d'Antony Noghès, a été gagnée par une <<Bugatti||c:Chenard et Walcker||u:Bugatti verte>>, sur un tracé urbain où il est réputé très <<malaisé||c:facile>> de doubler.
- sources:
  - |
    Mansa Moussa : Ce souverain règne sur l'empire du Mali à partir de 1312 environ. En 1324, il fait le pèlerinage de La Mecque avec une suite de plusieurs milliers de personnes. Selon le chroniqueur al-Umari, l'or qu'il distribue au Caire en fait baisser le cours pendant des années. Il figure, une pépite à la main, sur l'Atlas catalan de 1375. Sa fortune est impossible à chiffrer.
  - |
    Soundiata Keïta : Fondateur de l'empire du Mali, il bat le roi du Sosso, Soumaoro Kanté, à Kirina vers 1235. Son histoire est surtout connue par l'épopée que transmettent les griots, d'après laquelle il n'aurait marché qu'à sept ans. La tradition lui attribue la charte du Manden, dont l'ancienneté est contestée par des historiens.
  - |
    Askia Mohammed : Ancien général, il prend la tête de l'Empire songhaï en 1493 et gouverne depuis Gao. Il se rend à La Mecque en 1496 et en revient avec le titre de calife. Devenu aveugle, il est renversé par son fils en 1528. Son tombeau de terre est inscrit au patrimoine mondial.
  answers:
  - q: Quand Mansa Moussa est-il allé à La Mecque ?
    a: |
      Mansa Moussa, souverain <<du Mali||c:de l'Empire songhaï>>, a accompli son pèlerinage en <<1324||c:1496>> avec des milliers d'accompagnateurs, et un chroniqueur rapporte que ses largesses au Caire ont fait chuter le prix de l'or <<durant plusieurs années||u:dans toute la Méditerranée>>.
  - q: Qui a fondé l'empire du Mali ?
    a: |
      L'empire du Mali a été fondé par Soundiata Keïta, <<vainqueur||c:allié>> de Soumaoro Kanté à Kirina vers 1235, <<à qui la tradition prête la charte du Manden||u:qui a rédigé dès l'année suivante la charte du Manden>> et que l'on connaît <<principalement||u:exclusivement>> par les récits des griots.
  - q: Comment le règne d'Askia Mohammed a-t-il pris fin ?
    a: |
      Askia Mohammed, qui dirigeait l'Empire songhaï depuis 1493, a été détrôné en 1528 par <<son propre fils||c:un roi du Sosso>>, <<alors qu'il avait perdu la vue||u:puis exilé sur une île du Niger>> ; il avait rapporté de La Mecque le titre de <<calife||c:général>>.
- sources:
  - |
    Tardigrades : Ces animaux à huit pattes, qui mesurent le plus souvent moins d'un millimètre, vivent dans les mousses, les sols et les océans. Décrits en 1773 par le pasteur Goeze, ils comptent plus de 1 300 espèces. Certaines peuvent se dessécher presque entièrement et reprendre vie des années plus tard. En 2007, des spécimens ont été exposés dix jours au vide spatial, et une partie a survécu.
  - |
    Rotifères bdelloïdes : Ces animaux microscopiques d'eau douce supportent eux aussi la dessiccation. On ne leur connaît aucun mâle, et ils semblent se reproduire sans sexualité depuis des millions d'années. En 2021, des chercheurs russes ont annoncé en avoir ranimé après 24 000 ans passés dans le sol gelé de Sibérie.
  - |
    Grenouille des bois : Cet amphibien d'Amérique du Nord, présent jusqu'en Alaska, passe l'hiver en partie gelé sous les feuilles mortes. Son cœur cesse alors de battre. Le glucose que libère son foie protège ses cellules. Au printemps, elle dégèle en quelques heures et compte parmi les premières grenouilles à pondre. Les mâles se rassemblent alors dans des mares temporaires.
  answers:
  - q: Les tardigrades peuvent-ils survivre dans l'espace ?
    a: |
      Oui, <<certains des||c:la totalité des>> tardigrades soumis au vide de l'espace pendant dix jours en <<2007||c:2021>> en sont sortis vivants<<, ces animaux mesurant d'ordinaire moins d'un millimètre||u:, grâce à une protéine qui protège leur ADN des radiations>>.
  - q: Quel animal a été ranimé après 24 000 ans ?
    a: |
      D'après une annonce de chercheurs russes en 2021, il s'agit de <<rotifères bdelloïdes||c:tardigrades des mousses>> tirés du sol gelé <<de Sibérie||c:d'Alaska>>, de minuscules animaux chez lesquels <<aucun mâle n'a été observé||u:les mâles ont disparu à cause du froid>>.
  - q: Comment la grenouille des bois passe-t-elle l'hiver ?
    a: |
      Elle hiverne sous les feuilles mortes, <<partiellement||c:entièrement>> gelée et le cœur à l'arrêt, ses cellules étant préservées par <<le glucose issu de son foie||u:l'urée accumulée dans son sang>>, et elle est au printemps <<l'une des premières grenouilles||u:la toute première grenouille>> à pondre.
- sources:
  - |
    Le Sacre du printemps : Ce ballet d'Igor Stravinsky, chorégraphié par Nijinski, est créé par les Ballets russes le 29 mai 1913 au Théâtre des Champs-Élysées, sous la direction de Pierre Monteux. Il montre le sacrifice d'une jeune fille dans la Russie païenne. Le chahut est tel que les danseurs n'entendent plus l'orchestre. Les témoignages divergent sur une éventuelle intervention de la police. L'œuvre triomphe en concert l'année suivante.
  - |
    L'Oiseau de feu : Serge de Diaghilev commande cette partition à Stravinsky, alors presque inconnu, après avoir sollicité Liadov. Le ballet, réglé par Michel Fokine, est donné à l'Opéra de Paris en juin 1910 avec Tamara Karsavina. Son succès est immédiat. Le compositeur en tire trois suites d'orchestre.
  - |
    Parade : Créé au Châtelet en mai 1917, en pleine guerre, ce ballet réunit un argument de Cocteau, une musique de Satie et des costumes de Picasso. La partition fait entendre une machine à écrire et une sirène. Dans le programme, Apollinaire emploie le mot « sur-réalisme », l'une de ses premières apparitions imprimées. Léonide Massine en règle la chorégraphie.
  answers:
  - q: Qui a chorégraphié Le Sacre du printemps ?
    a: |
      La chorégraphie de ce ballet de Stravinsky est de <<Nijinski||c:Fokine>>, et elle a été dévoilée le 29 mai 1913 <<au Théâtre des Champs-Élysées||c:à l'Opéra de Paris>>, <<dans un vacarme qui couvrait l'orchestre pour les danseurs||u:devant un public que les costumes avaient mis hors de lui>>.
  - q: La police est-elle intervenue à la création du Sacre ?
    a: |
      <<On ne peut pas l'affirmer, car les témoins ne s'accordent pas sur ce point||u:Oui, elle a expulsé une quarantaine de spectateurs au cours de la soirée>>. La première, dirigée par <<Pierre Monteux||c:Stravinsky lui-même>>, a été très chahutée, mais l'œuvre a remporté un triomphe <<en concert dès 1914||u:à Londres dès 1914>>.
  - q: Qui a participé à la création de Parade ?
    a: |
      Parade, monté au Châtelet en 1917, associe <<Cocteau pour l'argument et Satie pour la musique||c:Apollinaire pour l'argument et Satie pour la musique>>, tandis que Picasso en a signé <<les costumes||u:le rideau de scène>> ; on y entend notamment une sirène et <<une machine à écrire||u:des coups de revolver>>.
- sources:
  - |
    Mur de Berlin : Dans la nuit du 12 au 13 août 1961, la RDA ferme les accès à Berlin-Ouest pour arrêter l'exode de ses habitants. L'enceinte finit par mesurer 155 kilomètres. Au moins 140 personnes y trouvent la mort. Le 9 novembre 1989, le porte-parole Günter Schabowski annonce par erreur que la liberté de voyager s'applique immédiatement, et la foule obtient dans la soirée l'ouverture des postes-frontières.
  - |
    Blocus de Berlin : En juin 1948, quelques jours après une réforme monétaire dans les zones occidentales, l'Union soviétique coupe les voies terrestres vers les secteurs ouest de la ville. Un pont aérien y achemine plus de deux millions de tonnes de marchandises, surtout du charbon. Le blocus est levé en mai 1949.
  - |
    Frontière interallemande : Longue de près de 1 400 kilomètres, de la Baltique à la Tchécoslovaquie, elle est fermée dès 1952 et garnie de mines et de miradors. Des milliers de riverains sont déplacés de force. Son tracé forme aujourd'hui une ceinture verte, refuge de nombreuses espèces menacées. Un musée en conserve un tronçon dans le village de Mödlareuth.
  answers:
  - q: Quelle était la longueur du mur de Berlin ?
    a: |
      Le mur, élevé à partir d'août <<1961||c:1952>> afin d'empêcher les habitants de la RDA de partir, a fini par atteindre <<155||c:près de 1 400>> kilomètres, et <<140 personnes au moins y ont perdu la vie||u:140 personnes au moins y ont été abattues par les gardes>>.
  - q: Que transportait le pont aérien de Berlin ?
    a: |
      Le pont aérien a livré aux secteurs occidentaux plus de deux millions de tonnes de fret, <<en majorité du charbon||c:en majorité des vivres||u:dont du charbon et du lait en poudre>>, lors d'un blocus imposé par <<l'Union soviétique||c:la RDA>> de juin 1948 à mai 1949.
  - q: Qu'est devenue l'ancienne frontière entre les deux Allemagnes ?
    a: |
      L'ancienne frontière, <<jadis minée et hérissée de miradors||u:entièrement déminée depuis 1995>>, est devenue une ceinture verte <<où s'abritent beaucoup d'espèces menacées||u:où s'abritent le lynx et la cigogne noire>>, le long d'un tracé qui part <<de la Baltique||c:de la mer du Nord>>.
- sources:
  - |
    Colette : Née en 1873 à Saint-Sauveur-en-Puisaye, elle écrit la série des Claudine, que son premier mari, Willy, publie sous son seul nom. Après leur séparation, elle devient mime au music-hall, puis journaliste. Elle préside l'académie Goncourt à partir de 1949. À sa mort, en 1954, l'Église lui refuse une cérémonie religieuse, mais la République lui accorde des obsèques nationales. Elle repose au Père-Lachaise.
  - |
    George Sand : Aurore Dupin adopte ce pseudonyme en 1832 pour signer Indiana. Auteure de quelque soixante-dix romans, elle situe plusieurs d'entre eux dans le Berry, dont La Mare au diable. Elle vit neuf ans avec Chopin et soutient la République en 1848. Elle est enterrée dans son domaine de Nohant.
  - |
    Marguerite Yourcenar : Née à Bruxelles en 1903, elle s'établit sur l'île des Monts-Déserts, aux États-Unis. Les Mémoires d'Hadrien, parus en 1951, la rendent célèbre. En 1980, soutenue par Jean d'Ormesson, elle devient la première femme élue à l'Académie française. Son nom de plume est une anagramme presque parfaite de Crayencour. Elle meurt en 1987 aux États-Unis, où sa maison se visite.
  answers:
  - q: Qui est la première femme élue à l'Académie française ?
    a: |
      Il s'agit de <<Marguerite Yourcenar||c:la romancière Colette>>, élue en 1980 <<avec l'appui de Jean d'Ormesson||u:malgré l'hostilité de Lévi-Strauss>>, près de trente ans après la parution <<des Mémoires d'Hadrien||c:de La Mare au diable>>.
  - q: Comment se sont passées les obsèques de Colette ?
    a: |
      Colette a eu droit en 1954 à des funérailles nationales, <<tandis que l'Église lui a refusé un service religieux||u:l'Église lui ayant refusé une messe à cause de ses divorces||u:les premières que la République ait accordées à une femme>>, et elle a été inhumée <<au Père-Lachaise||c:à Nohant>>.
  - q: Quel était le vrai nom de George Sand ?
    a: |
      George Sand s'appelait en réalité <<Aurore Dupin||c:Aurore de Crayencour>> et a pris ce nom de plume en 1832 <<à l'occasion de la publication d'Indiana||u:en l'empruntant à son amant Jules Sandeau>> ; elle a écrit environ soixante-dix romans, dont <<plusieurs se déroulent||c:aucun ne se déroule>> dans le Berry.
- sources:
  - |
    Fosse des Mariannes : Située dans l'ouest du Pacifique, elle atteint près de 11 000 mètres au point Challenger, le plus profond connu des océans. Jacques Piccard et Don Walsh y descendent le 23 janvier 1960 à bord du Trieste et restent une vingtaine de minutes au fond. Ils disent y avoir vu un poisson plat, ce dont doutent la plupart des biologistes. James Cameron y retourne seul en 2012.
  - |
    Auguste Piccard : Ce physicien suisse, père de Jacques, atteint la stratosphère en ballon en 1931 avec Paul Kipfer, dans une cabine pressurisée de son invention. Il applique ensuite le même principe aux grands fonds et conçoit le bathyscaphe. Hergé s'est inspiré de lui pour le professeur Tournesol.
  - |
    Fosse de Porto Rico : Avec environ 8 400 mètres, c'est la plus profonde de l'Atlantique. Le bathyscaphe français Archimède l'explore en 1964. Victor Vescovo en touche le point le plus bas en décembre 2018. Les géologues surveillent la zone, susceptible de produire des séismes et des tsunamis. Elle s'étend sur environ 800 kilomètres au nord de l'île.
  answers:
  - q: Qui est descendu au fond de la fosse des Mariannes en 1960 ?
    a: |
      Ce sont <<Jacques||c:Auguste>> Piccard et Don Walsh qui ont atteint le fond le 23 janvier 1960, à bord <<du Trieste||c:de l'Archimède>>, <<et ils y ont passé une vingtaine de minutes||u:au terme d'une descente de près de cinq heures>>.
  - q: A-t-on vu des poissons au point Challenger ?
    a: |
      <<Piccard et Walsh ont affirmé y avoir aperçu un poisson plat, mais la majorité des biologistes sont sceptiques||u:Piccard et Walsh y ont observé un poisson plat, prouvant ainsi que des vertébrés vivent à cette profondeur||c:Piccard et Walsh ont affirmé y avoir aperçu un poisson plat, et la majorité des biologistes en sont convaincus>>. Ce point se trouve à près de <<11 000||c:8 400>> mètres sous la surface.
  - q: Qui a inspiré le professeur Tournesol ?
    a: |
      Hergé a pris pour modèle Auguste Piccard, un physicien suisse <<qui a conçu le bathyscaphe||u:qu'il croisait dans les rues de Bruxelles>> et qui était monté <<jusque dans la stratosphère||u:à près de 16 000 mètres>> en ballon en 1931, en compagnie de <<Paul Kipfer||c:son fils Jacques>>.
- sources:
  - |
    Vauban : Né dans le Morvan en 1633, Sébastien Le Prestre de Vauban dirige une cinquantaine de sièges pour Louis XIV et construit ou remanie plus de cent cinquante places fortes. Il est fait maréchal en 1703. Il désapprouve la révocation de l'édit de Nantes. Sa Dîme royale, qui propose un impôt payé par tous, est interdite en février 1707 ; il meurt le mois suivant.
  - |
    Neuf-Brisach : Cette ville d'Alsace est créée de toutes pièces à partir de 1698, pour compenser la perte de Brisach, sur l'autre rive du Rhin. Son plan octogonal, dessiné par Vauban, entoure 48 îlots. Un canal est creusé pour acheminer le grès des Vosges. Beaucoup y voient l'aboutissement de son art.
  - |
    Ligne Maginot : Édifiée pour l'essentiel de 1929 à 1936, elle porte le nom d'un ministre de la Guerre. Ses ouvrages les plus puissants couvrent la Lorraine et le nord de l'Alsace. En mai 1940, l'armée allemande la contourne par les Ardennes. La plupart de ses équipages ne se rendent qu'après l'armistice. Plusieurs de ses forts sont aujourd'hui ouverts à la visite.
  answers:
  - q: Que proposait Vauban dans La Dîme royale ?
    a: |
      Vauban y défendait un impôt <<dont personne ne serait exempté||c:dont la noblesse serait exemptée||u:de dix pour cent sur tous les revenus>>, mais l'ouvrage a été interdit en février 1707, <<un mois avant la mort de son auteur||u:ce qui a précipité la mort de son auteur>>.
  - q: Pourquoi Neuf-Brisach a-t-elle été construite ?
    a: |
      Neuf-Brisach a été bâtie à partir de 1698 pour remplacer Brisach, une place perdue située <<de l'autre côté||c:du même côté>> du Rhin, et son plan à <<huit||c:six>> côtés <<est souvent regardé comme le sommet de l'art de Vauban||u:était aux yeux de Vauban lui-même le sommet de son art>>.
  - q: La ligne Maginot a-t-elle arrêté les Allemands ?
    a: |
      Non, l'armée allemande l'a évitée en mai 1940 en passant par <<les Ardennes||c:les Vosges||u:les Ardennes, que l'on croyait infranchissables>>, même si la majorité de ses équipages ont déposé les armes <<seulement après||c:bien avant>> l'armistice.
- sources:
  - |
    Cacao : Le cacaoyer, originaire de haute Amazonie, pousse à l'ombre en climat chaud et humide. Ses fruits, les cabosses, naissent directement sur le tronc et contiennent chacun une quarantaine de fèves, que l'on fait fermenter puis sécher. Les Aztèques s'en servaient comme monnaie. La Côte d'Ivoire, premier producteur, fournit environ 40 % de la récolte mondiale, devant le Ghana.
  - |
    Café : L'arabica provient des hauts plateaux d'Éthiopie ; le robusta, plus riche en caféine, se cultive à plus basse altitude. Chaque cerise renferme en général deux grains. Le Brésil est le premier producteur mondial, suivi du Viêt Nam. Une légende attribue la découverte de la plante à un berger intrigué par l'agitation de ses chèvres.
  - |
    Vanille : Cette orchidée grimpante vient du Mexique. En 1841, à La Réunion, Edmond Albius, un esclave de douze ans, trouve un procédé simple pour la féconder à la main. Affranchi en 1848, il meurt dans la misère. Madagascar assure aujourd'hui la plus grande part des exportations de cette épice, l'une des plus chères du monde. Ses gousses sont préparées pendant plusieurs mois.
  answers:
  - q: Quel est le premier producteur de cacao ?
    a: |
      Le premier producteur de cacao est <<la Côte d'Ivoire||c:le Brésil>>, qui précède le Ghana <<et représente à peu près 40 % de la récolte mondiale||u:depuis la fin des années 1970 grâce à ses petits planteurs>>, bien que l'arbre soit originaire <<de haute Amazonie||c:du Mexique>>.
  - q: Quelle est la différence entre l'arabica et le robusta ?
    a: |
      Le robusta contient <<davantage||c:moins>> de caféine que l'arabica <<et pousse||u:parce qu'il pousse>> à une altitude moins élevée, l'arabica étant pour sa part issu des hauts plateaux <<éthiopiens||c:vietnamiens>>.
  - q: Qui a trouvé comment féconder la vanille ?
    a: |
      C'est Edmond Albius, alors <<esclave et âgé de douze ans||c:affranchi et âgé de douze ans>>, qui a mis au point en 1841 à La Réunion une méthode simple de fécondation <<manuelle||u:avec une épine>> de cette orchidée, qui donne <<l'une des épices les plus coûteuses||u:l'épice la plus coûteuse après le safran>>.
- sources:
  - |
    Suzanne Lenglen : Entraînée par son père, cette joueuse de tennis gagne six fois le simple de Wimbledon entre 1919 et 1925, ainsi que l'or olympique à Anvers en 1920. Le couturier Jean Patou dessine ses jupes plissées. Surnommée la Divine, elle ne perd qu'un simple après la guerre, sur abandon. Elle passe professionnelle en 1926 et meurt en 1938, à trente-neuf ans.
  - |
    Helen Wills : Cette Californienne remporte huit fois Wimbledon et devient championne olympique à Paris en 1924. Elle n'affronte Lenglen qu'une fois en simple, à Cannes, en février 1926, et s'incline en deux manches devant une foule considérable. Son impassibilité est célèbre. Elle se consacre aussi à la peinture.
  - |
    Alice Milliat : Rameuse nantaise, elle fonde en 1921 une fédération sportive féminine internationale. Le Comité olympique refusant d'ouvrir l'athlétisme aux femmes, elle organise à Paris, en 1922, des Jeux qui leur sont réservés. Cinq épreuves féminines d'athlétisme entrent au programme olympique en 1928. Elle meurt oubliée en 1957. Une statue la représente depuis 2021 au siège du Comité olympique français.
  answers:
  - q: Combien de fois Suzanne Lenglen a-t-elle gagné Wimbledon ?
    a: |
      Suzanne Lenglen s'est imposée <<six||c:huit>> fois en simple à Wimbledon de 1919 à 1925, <<un palmarès||u:un record de l'époque>> auquel s'ajoute le titre olympique obtenu à <<Anvers en 1920||c:Paris en 1924>>.
  - q: Qui a gagné le match entre Lenglen et Wills ?
    a: |
      C'est <<Suzanne Lenglen||c:Helen Wills>> qui a remporté <<en deux manches||u:par 6-3 et 8-6>> leur unique confrontation en simple, jouée à Cannes en février 1926 <<devant un public très nombreux||u:devant le roi de Suède>>.
  - q: Pourquoi Alice Milliat a-t-elle créé des Jeux féminins ?
    a: |
      Alice Milliat, <<une rameuse de Nantes||c:une rameuse de Californie>>, a monté ces Jeux à Paris en <<1922||c:1928>> parce que le Comité olympique ne voulait pas admettre les femmes en athlétisme<<, discipline qui leur a été ouverte en 1928||u:, discipline que Coubertin jugeait inesthétique>>.
- sources:
  - |
    Pompéi : En 79, l'éruption du Vésuve ensevelit cette ville de Campanie sous plusieurs mètres de ponces et de cendres. La date traditionnelle est le 24 août, mais une inscription découverte en 2018 plaide pour le mois d'octobre. Les fouilles débutent en 1748. En 1863, Giuseppe Fiorelli a l'idée de couler du plâtre dans les cavités laissées par les corps. Environ un tiers du site n'a pas été dégagé.
  - |
    Herculanum : Plus petite et plus proche du volcan, la ville disparaît sous une vingtaine de mètres de dépôts, qui ont carbonisé et préservé le bois. Les fouilles commencent en 1738, par des galeries. Une villa a livré quelque 1 800 papyrus. Près de trois cents squelettes ont été trouvés dans des abris à bateaux.
  - |
    Pline l'Ancien : Auteur d'une Histoire naturelle en trente-sept livres, il commande la flotte de Misène au moment de l'éruption. Parti secourir des habitants, il meurt sur la plage de Stabies. Son neveu, Pline le Jeune, resté à Misène, raconte les faits dans deux lettres à Tacite. Il y décrit un nuage en forme de pin.
  answers:
  - q: À quelle date Pompéi a-t-elle été détruite ?
    a: |
      Pompéi a été recouverte par le Vésuve en 79, <<le 24 août selon la tradition||c:en octobre selon la tradition>>, mais une inscription <<mise au jour||u:au charbon trouvée>> en 2018 <<fait plutôt pencher pour||u:a définitivement fixé l'éruption en>> octobre.
  - q: Quand les fouilles d'Herculanum ont-elles commencé ?
    a: |
      Les fouilles d'Herculanum ont démarré en <<1738, dix ans avant||c:1748, dix ans après>> celles de Pompéi, <<au moyen de galeries||u:sur ordre du roi de Naples>>, dans une ville enfouie sous <<une vingtaine de||c:deux ou trois>> mètres de dépôts.
  - q: Comment Pline l'Ancien est-il mort ?
    a: |
      Pline l'Ancien est mort <<sur le rivage de Stabies||c:dans le port de Misène||u:asphyxié, à Stabies>>, alors qu'il était allé porter secours à des habitants pendant l'éruption, comme l'a rapporté son <<neveu||c:fils>> dans deux lettres adressées à Tacite.
- sources:
  - |
    Hokusai : Ce peintre et dessinateur d'Edo, né en 1760, a changé plus de trente fois de nom. Il a passé soixante-dix ans lorsque paraissent les Trente-Six Vues du mont Fuji, série qui compte en fait quarante-six estampes et s'ouvre sur La Grande Vague. Il y emploie le bleu de Prusse, un pigment importé. Sa fille Ōi, peintre elle aussi, l'a peut-être aidé dans ses dernières œuvres.
  - |
    Hiroshige : Fils d'un officier des pompiers, il connaît le succès vers 1833 avec les Cinquante-Trois Stations du Tōkaidō. Il est réputé pour ses effets de pluie et de neige. Van Gogh a copié à l'huile deux de ses Cent Vues d'Edo. Il meurt en 1858, pendant une épidémie de choléra.
  - |
    Japonisme : Le mot est forgé en 1872 par le critique Philippe Burty pour désigner l'engouement des Occidentaux pour l'art japonais. Monet réunit à Giverny plus de deux cents estampes. Debussy fait reproduire un détail de La Grande Vague sur la couverture de sa partition La Mer, en 1905. La mode touche aussi la céramique, le mobilier et l'affiche.
  answers:
  - q: Combien d'estampes comptent les Trente-Six Vues du mont Fuji ?
    a: |
      Malgré son titre, cette série de Hokusai réunit <<quarante-six||c:cinquante-trois>> estampes, <<à commencer par La Grande Vague||u:dix ayant été ajoutées en raison du succès>>, et l'artiste y a utilisé du bleu de Prusse, un pigment <<venu de l'étranger||c:fabriqué sur place>>.
  - q: Quel artiste japonais Van Gogh a-t-il copié ?
    a: |
      Van Gogh a reproduit à l'huile deux planches des Cent Vues d'Edo, <<de Hiroshige||c:de Hokusai>>, un artiste <<renommé pour sa façon de rendre la pluie et la neige||u:dont il admirait surtout la façon de rendre la pluie>>, mort <<lors d'une épidémie de choléra||u:du choléra, qu'il avait contracté à Edo,>> en 1858.
  - q: Qui a inventé le mot « japonisme » ?
    a: |
      Le terme a été créé en <<1872||c:1905>> par <<le critique Philippe Burty||c:le peintre Claude Monet>> pour nommer la passion de l'Occident pour l'art du Japon, <<dont témoignent les estampes rassemblées à Giverny||u:née de l'Exposition universelle tenue à Paris en 1867>>.
- sources:
  - |
    Spoutnik 1 : Le 4 octobre 1957, l'Union soviétique met en orbite le premier satellite artificiel, une sphère de 58 centimètres et de 84 kilos conçue sous la direction de Sergueï Korolev. Ses signaux, captés par des radioamateurs du monde entier, cessent au bout de trois semaines. Il se consume dans l'atmosphère en janvier 1958. La NASA est créée en juillet de la même année.
  - |
    Spoutnik 2 : Lancé un mois après le premier, cet engin d'environ 500 kilos emporte Laïka, une chienne trouvée dans les rues de Moscou. Aucun retour n'est prévu. Les autorités affirment qu'elle a vécu plusieurs jours ; on apprend en 2002 qu'elle est morte de surchauffe au bout de quelques heures.
  - |
    Astérix : Premier satellite français, il est lancé le 26 novembre 1965 par une fusée Diamant depuis Hammaguir, dans le Sahara algérien. La France devient le troisième pays à placer un satellite en orbite par ses propres moyens. Ses antennes ayant été endommagées, l'engin de 42 kilos reste presque muet. Il tourne toujours autour de la Terre. Il devait d'abord s'appeler A-1.
  answers:
  - q: Combien pesait Spoutnik 1 ?
    a: |
      Spoutnik 1, une boule <<de 58 centimètres||u:d'aluminium poli>> lancée le 4 octobre 1957, pesait <<84||c:42>> kilos, et il a émis pendant <<trois semaines||c:trois mois>> des signaux que les radioamateurs ont pu recevoir partout dans le monde.
  - q: Combien de temps Laïka a-t-elle survécu ?
    a: |
      Laïka a survécu <<quelques heures seulement||c:pendant plusieurs jours>> avant de succomber à <<une chaleur excessive||u:une panne de ventilateur>>, comme on l'a su en 2002 ; <<il n'avait de toute façon pas été prévu de la ramener||u:les ingénieurs n'avaient pas eu le temps de prévoir son retour>>.
  - q: D'où le premier satellite français a-t-il été lancé ?
    a: |
      Le satellite Astérix a décollé <<d'Hammaguir, en Algérie||c:de Kourou, en Guyane>>, le 26 novembre 1965, au sommet d'une fusée Diamant, ce qui a fait de la France <<la troisième nation à réussir seule une mise en orbite||u:la troisième nation spatiale, comme l'exigeait de Gaulle>>, et il <<est encore en orbite||c:s'est consumé depuis>>.
- sources:
  - |
    Île de Pâques : Rattachée au Chili en 1888, cette île du Pacifique se trouve à environ 3 500 kilomètres du continent. Le Néerlandais Jacob Roggeveen l'aborde le jour de Pâques 1722. Sa forêt a disparu, pour des raisons débattues. Jared Diamond y voit l'exemple d'une société qui s'est détruite elle-même, thèse que rejettent de nombreux archéologues. En 1862, des marchands d'esclaves péruviens enlèvent une grande partie des habitants.
  - |
    Moaï : On recense près de 900 de ces statues, taillées pour la plupart dans le tuf du volcan Rano Raraku. Celles qui sont dressées sur des plateformes tournent presque toutes le dos à l'océan. Elles représenteraient des ancêtres. Selon la tradition orale, elles « marchaient » jusqu'à leur emplacement.
  - |
    Îles Marquises : Cet archipel de Polynésie française doit son nom à l'Espagnol Mendaña, qui y parvient en 1595. Ses statues de pierre, les tikis, dépassent rarement deux mètres et demi. La France en prend possession en 1842. Paul Gauguin et Jacques Brel sont enterrés à Hiva Oa. Six îles de l'archipel sont habitées, dont Nuku Hiva, la plus grande.
  answers:
  - q: Qui a abordé l'île de Pâques en 1722 ?
    a: |
      C'est <<le Néerlandais Jacob Roggeveen||c:le navigateur espagnol Mendaña>> qui a touché l'île le jour de Pâques 1722, <<plus d'un siècle et demi avant||u:en cherchant la Terre australe, avant>> son rattachement <<au Chili||c:au Pérou>> en 1888.
  - q: Pourquoi la forêt de l'île de Pâques a-t-elle disparu ?
    a: |
      <<Les causes de cette disparition restent discutées||u:Les arbres ont été abattus pour déplacer les moaï||u:Les rats ont empêché les palmiers de repousser>>. Jared Diamond estime que la société de l'île a provoqué sa propre ruine, une idée que beaucoup d'archéologues <<refusent||c:partagent>>.
  - q: Que représentent les moaï ?
    a: |
      Les moaï, dont on compte près de 900, <<seraient des figures d'ancêtres||u:sont les portraits de chefs divinisés>> ; <<la majorité ont été sculptés||c:quelques-uns seulement ont été sculptés>> dans le tuf du Rano Raraku, et ceux des plateformes regardent presque tous vers <<l'intérieur des terres||c:le large>>.
- sources:
  - |
    Henry Dunant : Cet homme d'affaires genevois découvre en juin 1859 les blessés abandonnés de la bataille de Solférino et organise des secours avec les habitantes de Castiglione. Son livre, paru en 1862, conduit l'année suivante à la fondation du comité qui deviendra la Croix-Rouge. Ruiné en 1867, il vit dans l'oubli jusqu'à ce qu'un journaliste le retrouve à Heiden. Il partage le premier prix Nobel de la paix en 1901.
  - |
    Florence Nightingale : Pendant la guerre de Crimée, cette Britannique dirige trente-huit infirmières à l'hôpital de Scutari. Elle démontre par des diagrammes que les maladies tuent plus de soldats que les combats. Elle ouvre une école d'infirmières à Londres en 1860. Elle s'est d'abord montrée hostile au projet de Dunant.
  - |
    Frédéric Passy : Économiste et député français, il fonde en 1867 une ligue pour la paix, puis, avec l'Anglais Randal Cremer, l'Union interparlementaire en 1889. Il défend l'arbitrage entre les États et combat les expéditions coloniales. Il reçoit en 1901 l'autre moitié du Nobel de la paix. Il meurt à Neuilly-sur-Seine en 1912, à quatre-vingt-dix ans.
  answers:
  - q: Qui a reçu le premier prix Nobel de la paix ?
    a: |
      Le prix de 1901 a été partagé entre le Genevois Henry Dunant, <<dont le livre est à l'origine de la Croix-Rouge||u:qui n'a jamais dépensé l'argent de sa récompense>>, et <<le Français Frédéric Passy||c:l'Anglais Randal Cremer>>, un <<partisan||c:adversaire>> de l'arbitrage entre États.
  - q: Qu'a démontré Florence Nightingale ?
    a: |
      Florence Nightingale, qui a encadré trente-huit infirmières <<à Scutari||c:à Solférino>>, a établi à l'aide de graphiques que les soldats mouraient <<davantage de maladie qu'au combat||c:davantage au combat que de maladie||u:dix fois plus de maladie qu'au combat>>.
  - q: Qu'est devenu Dunant après la création de la Croix-Rouge ?
    a: |
      Henry Dunant a perdu sa fortune en 1867<<, quatre ans après la fondation du comité||u:, pour avoir trop donné au comité>>, et il est resté oublié jusqu'au jour où <<un journaliste l'a redécouvert||u:un journaliste allemand l'a revu>> à <<Heiden||c:Castiglione>>.
- sources:
  - |
    Séquoia géant : Ce conifère ne pousse à l'état naturel que sur le versant ouest de la Sierra Nevada, en Californie. Le spécimen nommé General Sherman, haut de 84 mètres, est l'arbre le plus volumineux que l'on connaisse. L'écorce, très épaisse, résiste au feu, et la chaleur des incendies favorise l'ouverture des cônes. Certains individus ont plus de 3 000 ans. Son bois, cassant, a peu de valeur.
  - |
    Séquoia à feuilles d'if : Il occupe une étroite bande côtière, de la Californie au sud de l'Oregon, et tire du brouillard une partie de son eau. Le plus haut arbre connu, Hyperion, découvert en 2006, appartient à cette espèce et approche 116 mètres. Environ 95 % des forêts anciennes ont été exploitées.
  - |
    Pin de Bristlecone : Cet arbre tortueux des montagnes arides de l'Ouest américain dépasse rarement quinze mètres. L'un d'eux, Mathusalem, a plus de 4 800 ans, ce qui en fait l'un des plus vieux arbres du monde. Son emplacement exact est tenu secret. Ses cernes servent à étalonner les datations au carbone 14. Son bois, dense et résineux, pourrit très lentement.
  answers:
  - q: Quel est l'arbre le plus haut du monde ?
    a: |
      Le plus haut arbre connu est Hyperion, un <<séquoia à feuilles d'if||c:séquoia géant>> qui mesure presque <<116||c:84>> mètres et <<dont la découverte remonte à 2006||u:que deux naturalistes ont repéré en 2006>>.
  - q: Les incendies nuisent-ils aux séquoias géants ?
    a: |
      Le séquoia géant est protégé du feu par son écorce <<d'une grande épaisseur||u:riche en tanins>>, et la chaleur des flammes <<aide même ses cônes à s'ouvrir||u:est même le seul moyen d'ouvrir ses cônes||c:empêche toutefois ses cônes de s'ouvrir>>.
  - q: Quel âge a l'arbre Mathusalem ?
    a: |
      Mathusalem, un pin de Bristlecone dont <<on ne divulgue pas l'emplacement précis||u:on cache l'emplacement par peur du vandalisme>>, est âgé de plus de <<4 800||u:5 000>> ans et <<figure ainsi parmi les plus vieux arbres||u:est ainsi le plus vieux de tous les arbres>> de la planète.
- sources:
  - |
    À bout de souffle : Premier long métrage de Jean-Luc Godard, sorti en mars 1960, le film part d'une idée de François Truffaut inspirée d'un fait divers. Jean-Paul Belmondo y joue un voyou et Jean Seberg une étudiante américaine. Raoul Coutard le tourne en quatre semaines, caméra à l'épaule et sans son direct. Le premier montage étant trop long, Godard coupe à l'intérieur des plans.
  - |
    Les Quatre Cents Coups : Ce film en partie autobiographique vaut à Truffaut le prix de la mise en scène à Cannes en 1959, un an après son exclusion du festival comme critique. Jean-Pierre Léaud, quatorze ans, y incarne Antoine Doinel, rôle qu'il reprendra quatre fois. Il est dédié à André Bazin.
  - |
    La Pointe courte : Agnès Varda, alors photographe, tourne ce film à Sète en 1954 avec un très petit budget. Philippe Noiret y donne la réplique à Silvia Monfort, parmi les pêcheurs du quartier. Alain Resnais en assure le montage. L'historien Georges Sadoul y voyait le véritable premier film de la Nouvelle Vague. Le titre est le nom d'un quartier de la ville.
  answers:
  - q: Quel est le premier film de la Nouvelle Vague ?
    a: |
      <<Selon l'historien Georges Sadoul, il s'agit de||u:De l'avis unanime des historiens, il s'agit de>> La Pointe courte, qu'Agnès Varda a tourné à Sète en <<1954||c:1959>> avec très peu de moyens et dont le montage a été confié à <<Alain Resnais||c:Raoul Coutard>>.
  - q: Pourquoi Godard a-t-il coupé dans les plans d'À bout de souffle ?
    a: |
      Godard a taillé à l'intérieur des plans parce que la première version du film <<durait trop longtemps||u:avait déplu à Melville>>, après un tournage de quatre semaines mené <<sans||c:avec>> prise de son directe, sur une idée <<de François Truffaut||c:d'André Bazin>>.
  - q: Quel prix Les Quatre Cents Coups a-t-il obtenu ?
    a: |
      Ce film <<partiellement||c:nullement>> autobiographique a rapporté à Truffaut le prix de la mise en scène à Cannes en 1959, alors que le festival l'avait exclu l'année précédente <<quand il était critique||u:pour avoir insulté le jury>> ; le rôle d'Antoine Doinel y est tenu par Jean-Pierre Léaud, <<âgé de quatorze ans||u:recruté par une petite annonce>>.
- sources:
  - |
    Révolte des canuts : En novembre 1831, les tisseurs de soie lyonnais se soulèvent parce qu'une partie des fabricants refusent d'appliquer le tarif minimal négocié sous l'autorité du préfet. Descendus de la Croix-Rousse, ils tiennent la ville une dizaine de jours. Le maréchal Soult y entre sans combat le 3 décembre, et le tarif est annulé. Une seconde insurrection, en avril 1834, est écrasée dans le sang.
  - |
    Métier Jacquard : Mis au point à Lyon au début du XIXe siècle, il combine des inventions antérieures, dont celles de Vaucanson. Des cartes perforées commandent les fils, ce qui permet à un seul ouvrier de tisser des motifs complexes. Sa hauteur explique les plafonds de quatre mètres des ateliers de la Croix-Rousse.
  - |
    Luddisme : En 1811 et 1812, des ouvriers du textile anglais brisent des machines au nom d'un chef sans doute imaginaire, Ned Ludd. Le Parlement punit ces destructions de mort, malgré un discours de Lord Byron. Dix-sept hommes sont pendus à York en 1813. Le mouvement s'éteint vers 1816. Il avait pris naissance chez les bonnetiers de la région de Nottingham.
  answers:
  - q: Pourquoi les canuts se sont-ils révoltés en 1831 ?
    a: |
      Les canuts se sont insurgés parce que <<certains fabricants ne voulaient pas respecter le tarif minimal||c:le préfet ne voulait pas que l'on négocie un tarif minimal||u:les métiers Jacquard privaient beaucoup d'entre eux de travail>>, et ils sont restés maîtres de Lyon une dizaine de jours, jusqu'à l'arrivée <<sans combat||c:sanglante>> du maréchal Soult.
  - q: Pourquoi les ateliers de la Croix-Rousse sont-ils si hauts de plafond ?
    a: |
      Leurs plafonds atteignent quatre mètres <<en raison de la taille du métier Jacquard||u:afin d'y loger la famille en soupente>>, une machine à cartes perforées qui <<reprend des inventions plus anciennes||c:ne doit rien aux inventions plus anciennes>> et avec laquelle un seul ouvrier <<peut réaliser des motifs compliqués||u:fait le travail de cinq personnes>>.
  - q: Qui était Ned Ludd ?
    a: |
      Ned Ludd est le chef, <<probablement fictif||u:ancien apprenti tisserand>>, dont se réclamaient les ouvriers anglais qui cassaient des machines en 1811 et 1812, des actes que le Parlement a rendus passibles <<de la peine de mort||c:d'une simple amende>> <<en dépit de l'intervention||c:à la demande>> de Lord Byron.
