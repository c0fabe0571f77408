- sources:
  - |
    # Jeanne d'Arc
    Née à Domrémy vers 1412, elle obtient de Charles VII, à Chinon, de rejoindre l'armée qui délivre Orléans le 8 mai 1429, puis le conduit à son sacre à Reims. Les Bourguignons la capturent devant Compiègne en mai 1430 et la vendent aux Anglais. Jugée par l'évêque Pierre Cauchon, elle est brûlée à Rouen le 30 mai 1431. La sentence est annulée en 1456. Elle est canonisée en 1920.
  - |
    # Jeanne Hachette
    En juin 1472, Charles le Téméraire assiège Beauvais. Selon la tradition, une jeune habitante, Jeanne Laisné, aurait repoussé un assaillant à coups de hache et saisi son étendard. Les Bourguignons lèvent le siège en juillet. Louis XI institue une procession annuelle où les femmes précèdent les hommes.
  - |
    # Christine de Pizan
    Née à Venise et veuve à vingt-cinq ans, elle est l'une des premières femmes à vivre de sa plume en France. Elle achève La Cité des dames en 1405. Retirée dans un couvent, probablement à Poissy, elle compose en juillet 1429 son dernier poème connu, à la gloire de Jeanne d'Arc.
  answers:
  - q: Qui a capturé Jeanne d'Arc ?
    a: |
      Jeanne d'Arc a été faite prisonnière par <<les Bourguignons||c:les soldats anglais>> devant <<Compiègne||c:Beauvais>> en mai 1430, puis livrée aux Anglais <<contre de l'argent||u:pour dix mille livres>>, un an avant de mourir sur le bûcher à Rouen.
  - q: Qu'a fait Jeanne Hachette ?
    a: |
      <<La tradition veut que Jeanne Laisné ait||u:Les archives prouvent que Jeanne Laisné a>> repoussé un attaquant à la hache et pris son étendard pendant le siège <<de Beauvais||c:d'Orléans>>, en 1472, un siège que les Bourguignons ont abandonné <<dès le mois de juillet||u:à cause de cet exploit>>.
  - q: Quel est le dernier poème de Christine de Pizan ?
    a: |
      Son dernier poème connu, écrit en juillet <<1429||c:1405>>, célèbre <<Jeanne d'Arc||c:Jeanne Hachette>> ; cette native de Venise, <<l'une des premières femmes||u:la première femme>> à avoir gagné sa vie en écrivant en France, s'était alors retirée dans un couvent.
- sources:
  - |
    # Atacama
    Ce désert du nord du Chili, coincé entre les Andes et le Pacifique, est l'un des plus arides du monde : certaines stations n'y ont relevé aucune pluie pendant des années. Les montagnes arrêtent l'humidité venue de l'est, et le courant froid de Humboldt limite l'évaporation. On y exploite le cuivre et le lithium. Son ciel très pur a attiré de grands observatoires, dont celui du Paranal.
  - |
    # Namib
    Étiré sur environ 2 000 kilomètres le long de l'Atlantique, il passe pour le plus vieux désert de la planète. Le courant de Benguela y entretient des brouillards dont un scarabée recueille l'eau sur son dos. Certaines dunes dépassent 300 mètres. Des diamants y ont été découverts en 1908, près de Lüderitz.
  - |
    # Gobi
    Partagé entre la Mongolie et la Chine, ce désert est bien plus souvent pierreux que sableux. La température peut y descendre à −40 °C en hiver. Une expédition américaine y a mis au jour des œufs de dinosaures en 1923. Il abrite quelques centaines de chameaux sauvages. Il s'étend sur plus d'un million de kilomètres carrés.
  answers:
  - q: Pourquoi l'Atacama est-il si sec ?
    a: |
      L'Atacama, <<qui compte parmi les déserts les plus secs||u:qui est le plus sec de tous les déserts>>, doit son aridité aux montagnes qui bloquent l'air humide arrivant de <<l'est||c:l'ouest>> et au courant froid de <<Humboldt||c:Benguela>>, qui réduit l'évaporation.
  - q: Quel est le plus ancien désert du monde ?
    a: |
      C'est le Namib qui <<a la réputation d'être le plus ancien||u:est le plus ancien, avec 55 millions d'années>> ; il longe <<l'Atlantique||c:le Pacifique>> sur quelque 2 000 kilomètres et <<certaines de ses dunes||u:la plupart de ses dunes>> s'élèvent à plus de 300 mètres.
  - q: Qu'a-t-on découvert dans le Gobi en 1923 ?
    a: |
      Une expédition <<conduite par des Américains||u:menée par Roy Andrews>> a trouvé en 1923 <<des œufs de dinosaures||c:des gisements de diamants>> dans ce désert de Mongolie et de Chine, fait surtout de <<pierres||c:sable>>.
- sources:
  - |
    # Antoine Lavoisier
    Ce chimiste parisien explique la combustion par l'action de l'oxygène, auquel il donne son nom, et montre que l'eau est un corps composé. Son épouse, Marie-Anne Paulze, traduit pour lui les auteurs anglais et illustre son Traité de 1789. Membre de la Ferme générale, il est guillotiné avec vingt-sept autres fermiers le 8 mai 1794. La phrase « La République n'a pas besoin de savants », prêtée au tribunal, est probablement apocryphe.
  - |
    # Joseph Priestley
    Pasteur anglais, il isole l'oxygène en août 1774 en chauffant de l'oxyde de mercure, mais reste toute sa vie fidèle à la théorie du phlogistique. Il invente aussi l'eau gazeuse. Des émeutiers hostiles à ses sympathies pour la Révolution française brûlent sa maison en 1791. Il finit ses jours en Pennsylvanie.
  - |
    # Carl Wilhelm Scheele
    Cet apothicaire suédois obtient vers 1772 un gaz qu'il appelle « air du feu », et qui est l'oxygène, mais son livre ne paraît qu'en 1777. Il découvre également le chlore. Il avait l'habitude de goûter ses produits et meurt à quarante-trois ans.
  answers:
  - q: Qui a découvert l'oxygène ?
    a: |
      Le Suédois Scheele a obtenu ce gaz vers 1772, <<avant||c:après>> son isolement par Priestley en 1774, mais ses résultats n'ont paru qu'en 1777<<, soit cinq ans plus tard environ||u:, par la faute de son imprimeur>>. C'est <<Lavoisier||c:Priestley>> qui l'a baptisé oxygène.
  - q: Comment Lavoisier est-il mort ?
    a: |
      Lavoisier, qui appartenait à la Ferme générale, a été guillotiné le 8 mai <<1794||c:1791>> en même temps que <<vingt-sept de ses collègues||u:son beau-père, lui aussi fermier>>, et le tribunal <<n'a sans doute jamais déclaré||c:a sans aucun doute déclaré>> que la République n'avait pas besoin de savants.
  - q: De quoi Scheele est-il mort ?
    a: |
      <<Le texte ne donne pas la cause de sa mort, à quarante-trois ans, et note seulement qu'il goûtait ses produits||u:Il est mort empoisonné à quarante-trois ans, parce qu'il avait pris l'habitude de goûter tous ses produits>>. On doit aussi à cet apothicaire <<suédois||u:d'Uppsala>> la découverte <<du chlore||u:du manganèse>>.
- sources:
  - |
    # Édith Piaf
    Édith Gassion, née à Paris en 1915, chante dans la rue lorsque Louis Leplée la remarque en 1935 et la surnomme la Môme Piaf. Elle écrit les paroles de La Vie en rose et lance la carrière d'Yves Montand. Son compagnon, le boxeur Marcel Cerdan, meurt dans un accident d'avion en 1949. Elle crée Non, je ne regrette rien en 1960 et s'éteint près de Grasse en 1963.
  - |
    # Barbara
    Monique Serf, enfant juive cachée pendant l'Occupation, débute à Bruxelles, puis chante six ans à L'Écluse, un cabaret parisien. Invitée en Allemagne en 1964, elle y compose Göttingen, devenue un symbole de la réconciliation. L'Aigle noir, en 1970, est son plus grand succès. Ses mémoires inachevés paraissent en 1998.
  - |
    # Juliette Gréco
    Figure de Saint-Germain-des-Prés, elle se met à chanter en 1949 sur les conseils de Sartre. Elle interprète Queneau, Prévert, puis Gainsbourg, qui lui offre La Javanaise. Elle tourne aussi à Hollywood et tient un rôle dans le feuilleton Belphégor en 1965. Elle meurt à Ramatuelle en 2020. Elle avait donné son dernier concert quatre ans plus tôt.
  answers:
  - q: Qui a découvert Édith Piaf ?
    a: |
      Édith Piaf, de son vrai nom <<Édith Gassion||c:Monique Serf>>, a été repérée en 1935 par <<Louis Leplée||c:Yves Montand>> alors qu'elle chantait dans la rue, et <<c'est à lui qu'elle doit||u:c'est à sa petite taille qu'elle doit>> le surnom de Môme Piaf.
  - q: Dans quelles circonstances Barbara a-t-elle écrit Göttingen ?
    a: |
      Barbara, <<qui avait dû se cacher enfant sous l'Occupation||u:qui avait d'abord refusé de faire le voyage>>, a composé cette chanson lors d'un séjour <<en Allemagne||c:à Bruxelles>> en 1964, et le titre est devenu <<un emblème de la réconciliation||c:le plus grand succès de sa carrière>>.
  - q: Qui a poussé Juliette Gréco à chanter ?
    a: |
      C'est <<Sartre||c:Prévert>> qui a encouragé Juliette Gréco à se lancer dans la chanson en 1949<<, avant qu'elle ne chante Queneau||u:, en lui écrivant un premier texte>>, et Gainsbourg lui a plus tard donné <<la chanson La Javanaise||u:son plus grand succès, La Javanaise>>.
- sources:
  - |
    # Conquête du pôle Sud
    Le Norvégien Roald Amundsen, parti de la baie des Baleines avec quatre compagnons et cinquante-deux chiens, atteint le pôle le 14 décembre 1911. Il avait d'abord annoncé une expédition vers l'Arctique. Le Britannique Robert Scott, qui a misé sur des poneys et des traîneaux à moteur, y arrive le 17 janvier 1912. Il meurt au retour avec ses quatre équipiers. Roland Huntford, un biographe, le juge incompétent.
  - |
    # Expédition Endurance
    Ernest Shackleton veut traverser l'Antarctique, mais son navire, pris dans les glaces de la mer de Weddell, coule en novembre 1915. Il gagne la Géorgie du Sud en canot avec cinq hommes. Les vingt-huit membres de l'équipage survivent tous. L'épave est retrouvée en 2022 par 3 000 mètres de fond.
  - |
    # Jean-Baptiste Charcot
    Médecin et fils d'un célèbre neurologue, il conduit deux expéditions en péninsule Antarctique, sur le Français puis sur le Pourquoi-Pas ?, entre 1903 et 1910. Il ne cherche pas à atteindre le pôle. Il périt en 1936 dans un naufrage au large de l'Islande, qui ne laisse qu'un survivant.
  answers:
  - q: Qui est arrivé le premier au pôle Sud ?
    a: |
      Le Norvégien Roald Amundsen y est parvenu le <<14 décembre 1911||c:17 janvier 1912>> avec quatre compagnons et des <<chiens||c:poneys>>, <<un peu plus d'un mois avant Robert Scott||u:grâce aux techniques apprises chez les Inuits>>.
  - q: Qu'est-il arrivé à l'expédition de Scott ?
    a: |
      Robert Scott, <<que le biographe Roland Huntford accuse d'incompétence||u:qui était un chef notoirement incompétent>>, a bien atteint le pôle en janvier 1912, mais il a péri sur le chemin du retour<< avec ses quatre équipiers||u:, à 18 kilomètres d'un dépôt||c:, seul de toute son équipe>>.
  - q: Y a-t-il eu des morts dans l'équipage de l'Endurance ?
    a: |
      <<Non, les vingt-huit hommes s'en sont tous sortis||c:Oui, un seul des vingt-huit hommes s'en est sorti>> après la perte du navire en novembre 1915 dans <<la mer de Weddell||c:la baie des Baleines>>, Shackleton ayant rejoint la Géorgie du Sud en canot <<avec cinq d'entre eux||u:en seize jours de mer>>.
- sources:
  - |
    # Cathédrale de Chartres
    Après l'incendie de 1194, elle est rebâtie pour l'essentiel en une trentaine d'années. Elle conserve l'un des plus vastes ensembles de vitraux médiévaux, environ 2 600 m², déposés par précaution pendant les deux guerres mondiales. Ses deux flèches diffèrent : l'une est romane, l'autre, plus haute, date du XVIe siècle. Un labyrinthe est dessiné dans le dallage de la nef. Henri IV y a été sacré en 1594.
  - |
    # Cathédrale de Reims
    Commencée en 1211, elle a accueilli le sacre de la plupart des rois de France, jusqu'à Charles X en 1825. Elle compte plus de 2 300 statues, dont l'Ange au sourire. Bombardée en septembre 1914, elle reçoit une charpente en béton financée en partie par Rockefeller. Chagall y a créé des vitraux en 1974.
  - |
    # Cathédrale de Beauvais
    Son chœur gothique, dont la voûte s'élève à 48 mètres, est le plus haut du monde. Il s'effondre partiellement en 1284. Une flèche de 153 mètres, achevée en 1569, s'écroule quatre ans plus tard. La nef n'a jamais été construite. L'édifice abrite une horloge astronomique du XIXe siècle.
  answers:
  - q: Où Henri IV a-t-il été sacré ?
    a: |
      Henri IV a été sacré en 1594 dans la cathédrale de <<Chartres||c:Beauvais>>, <<et non dans celle de Reims, où l'ont été||u:car la Ligue tenait Reims, où l'ont été>> <<la majorité des||u:tous les autres>> rois de France.
  - q: Pourquoi la cathédrale de Beauvais n'a-t-elle pas de nef ?
    a: |
      <<Le passage indique que la nef n'a jamais été bâtie, sans en préciser la raison||u:La nef n'a jamais été bâtie parce que les effondrements avaient épuisé les fonds||c:La nef, bâtie au XIIIe siècle, a disparu dans l'effondrement survenu en 1284>>. L'édifice possède en revanche le plus haut chœur gothique du monde, avec une voûte à <<48||c:153>> mètres.
  - q: Qu'est-il arrivé à la cathédrale de Reims en 1914 ?
    a: |
      La cathédrale de Reims a subi un bombardement en <<septembre 1914||u:représailles, en 1914>>, puis elle a été dotée d'une charpente <<en béton||c:en chêne>> dont Rockefeller a payé <<une partie||c:la totalité>>.
- sources:
  - |
    # Prix de l'Arc de Triomphe
    Cette course de galop de 2 400 mètres, créée en 1920, se dispute à Longchamp le premier dimanche d'octobre. Elle est ouverte aux chevaux de trois ans et plus, à l'exception des hongres. Plusieurs cracks l'ont gagnée deux fois, dont la jument Trêve, en 2013 et 2014. Pendant la rénovation de l'hippodrome, en 2016 et 2017, elle a eu lieu à Chantilly.
  - |
    # Prix d'Amérique
    Fondée elle aussi en 1920, en hommage à l'engagement des États-Unis dans la Grande Guerre, cette épreuve de trot attelé se court à Vincennes le dernier dimanche de janvier, sur 2 700 mètres. Ourasi, surnommé le roi fainéant, est le seul à l'avoir remportée quatre fois, entre 1986 et 1990.
  - |
    # Prix de Diane
    Réservée aux pouliches de trois ans, cette course de 2 100 mètres est organisée en juin à Chantilly depuis 1843. Elle s'inspire des Oaks d'Epsom. Elle est connue pour son concours d'élégance et ses chapeaux. Trêve s'y est imposée en 2013, en battant le record de l'épreuve.
  answers:
  - q: Où se court le Prix de l'Arc de Triomphe ?
    a: |
      L'Arc de Triomphe se court à <<Longchamp||c:Vincennes>> le premier dimanche d'octobre, sur <<2 400||c:2 700>> mètres, même s'il a été déplacé à Chantilly en 2016 et 2017 <<le temps de rénover l'hippodrome||u:pour 140 millions d'euros de travaux>>.
  - q: Quel cheval a gagné le plus de Prix d'Amérique ?
    a: |
      Le record appartient à Ourasi, <<seul cheval||c:l'un des chevaux>> à compter quatre victoires dans cette course de <<trot attelé||c:galop>>, obtenues entre 1986 et 1990, <<et que l'on appelait||u:et à qui sa nonchalance a valu d'être appelé>> le roi fainéant.
  - q: Quels chevaux peuvent courir le Prix de Diane ?
    a: |
      Le Prix de Diane n'admet que les pouliches de trois ans, <<qui s'affrontent en juin||u:qui portent toutes 57 kilos>> à Chantilly dans une épreuve <<conçue sur le modèle des Oaks d'Epsom||u:fondée par le duc d'Aumale>> et disputée depuis <<1843||c:1920>>.
- sources:
  - |
    # Homme de Cro-Magnon
    En mars 1868, des ouvriers mettent au jour aux Eyzies, en Dordogne, les restes de cinq individus, que le géologue Louis Lartet étudie aussitôt. Il s'agit d'Homo sapiens vieux d'environ 28 000 ans, enterrés avec des parures de coquillages. Le plus connu, surnommé le Vieillard, avait une cinquantaine d'années. Le terme a longtemps désigné tous les hommes modernes de la préhistoire européenne.
  - |
    # Homme de Tautavel
    Le 22 juillet 1971, l'équipe d'Henry de Lumley découvre dans une grotte des Pyrénées-Orientales une face humaine datée de 450 000 ans. Elle appartenait à un individu d'une vingtaine d'années. Ces chasseurs ne semblent pas avoir maîtrisé le feu. Des traces sur certains os évoquent un possible cannibalisme.
  - |
    # Lucy
    Ce squelette d'australopithèque, complet à 40 %, est trouvé en 1974 à Hadar, en Éthiopie, par une mission que codirigent Donald Johanson, Maurice Taieb et Yves Coppens. Âgé de 3,2 millions d'années, il doit son surnom à une chanson des Beatles. Lucy marchait debout, mais grimpait sans doute encore aux arbres. Une étude contestée attribue sa mort à une chute.
  answers:
  - q: De quand date l'homme de Cro-Magnon ?
    a: |
      Les restes de <<cinq||c:deux>> individus exhumés aux Eyzies en 1868 remontent à environ <<28 000||c:450 000>> ans et appartiennent à des Homo sapiens, inhumés avec des ornements <<faits de coquillages||u:d'ivoire et d'ocre>>.
  - q: L'homme de Tautavel était-il cannibale ?
    a: |
      <<C'est possible, car des marques relevées sur certains os le laissent penser||u:Oui, des marques relevées sur certains os prouvent un cannibalisme rituel>>. Ces chasseurs, dont l'équipe <<d'Henry de Lumley||c:d'Yves Coppens>> a trouvé une face en 1971, <<ne maîtrisaient apparemment pas le feu||c:maîtrisaient apparemment déjà le feu>>.
  - q: Comment Lucy est-elle morte ?
    a: |
      <<Une étude, qui ne fait pas l'unanimité, avance que Lucy est morte d'une chute||u:Lucy est morte en tombant d'un arbre, comme l'ont établi ses nombreuses fractures>>. Cette australopithèque <<vieille de 3,2 millions d'années||u:d'à peine plus d'un mètre de haut>>, découverte en Éthiopie en <<1974||c:1971>>, était bipède mais montait probablement encore dans les arbres.
- sources:
  - |
    # Le Petit Prince
    Antoine de Saint-Exupéry écrit et illustre ce conte pendant son exil américain. Il paraît à New York en avril 1943, en anglais et en français, et seulement en 1946 en France. Traduit en plus de cinq cents langues et dialectes, c'est l'un des livres les plus diffusés au monde. Il est dédié à Léon Werth. Des biographes reconnaissent dans la rose l'épouse de l'auteur, Consuelo.
  - |
    # Disparition de Saint-Exupéry
    Le 31 juillet 1944, l'écrivain décolle de Corse pour une mission de reconnaissance et ne rentre pas. Un pêcheur remonte sa gourmette près de Marseille en 1998, et l'épave est identifiée en 2004. Un ancien pilote allemand a affirmé l'avoir abattu, sans preuve. La cause de la chute reste inconnue.
  - |
    # Jean Mermoz
    Pilote de l'Aéropostale, il réussit en mai 1930 la première liaison postale aérienne sans escale sur l'Atlantique Sud, de Saint-Louis à Natal. Il disparaît en mer le 7 décembre 1936 à bord de la Croix-du-Sud, après avoir signalé qu'il coupait un moteur. L'appareil n'a jamais été retrouvé. Il avait auparavant ouvert une ligne au-dessus des Andes.
  answers:
  - q: Où Le Petit Prince a-t-il été publié pour la première fois ?
    a: |
      Le Petit Prince est d'abord sorti à <<New York, en 1943||c:Paris, en 1946>>, <<à la fois en anglais et en français||c:uniquement dans sa traduction anglaise||u:car Vichy l'avait interdit en France>>, avec des illustrations de Saint-Exupéry lui-même.
  - q: Comment Saint-Exupéry est-il mort ?
    a: |
      Saint-Exupéry a disparu le 31 juillet 1944 lors d'un vol de reconnaissance parti de <<Corse||c:Saint-Louis>>, <<et l'on ignore toujours pourquoi son avion est tombé||u:après avoir été abattu par un pilote de chasse allemand>>. L'épave <<a été identifiée en 2004||c:n'a jamais été retrouvée>>.
  - q: Qui a inspiré la rose du Petit Prince ?
    a: |
      <<Selon certains biographes,||u:Comme l'auteur l'a confié,>> la rose représente Consuelo, la femme <<de l'écrivain||u:salvadorienne de l'écrivain>>, le livre étant pour sa part dédié à <<Léon Werth||c:Jean Mermoz>>.
- sources:
  - |
    # Usine marémotrice de la Rance
    Inaugurée en novembre 1966 entre Dinard et Saint-Malo, elle exploite des marées qui peuvent dépasser treize mètres. Ses vingt-quatre turbines, d'une puissance totale de 240 mégawatts, fonctionnent dans les deux sens. Une route passe sur le barrage, long de 750 mètres. Elle est restée la plus puissante du monde pendant quarante-cinq ans. Des associations de riverains lui imputent l'envasement de l'estuaire.
  - |
    # Centrale de Sihwa
    Mise en service en Corée du Sud en 2011, cette usine marémotrice de 254 mégawatts détient depuis le record de puissance. Elle a été aménagée dans une digue existante, afin de renouveler l'eau d'un lac artificiel très pollué. Ses dix turbines ne produisent qu'à marée montante.
  - |
    # Barrage de Serre-Ponçon
    Cette digue en terre de 123 mètres de haut barre la Durance depuis 1959. Elle régule les crues, alimente les canaux de Provence et fait tourner une centrale de 380 mégawatts. Les villages de Savines et d'Ubaye ont été engloutis ; seul le premier a été reconstruit. Giono en a tiré le scénario de L'Eau vive.
  answers:
  - q: Quelle est la puissance de l'usine de la Rance ?
    a: |
      L'usine de la Rance développe <<240||c:254>> mégawatts grâce à vingt-quatre turbines qui tournent <<dans un sens comme dans l'autre||c:seulement à marée montante>>, <<ce qui lui a valu le record mondial pendant quarante-cinq ans||u:ce qui suffit à alimenter une ville de la taille de Rennes>>.
  - q: Pourquoi la centrale de Sihwa a-t-elle été construite ?
    a: |
      Cette centrale sud-coréenne, <<aujourd'hui la plus puissante des usines marémotrices||u:inspirée de l'usine marémotrice de la Rance>>, a été installée en 2011 dans une digue <<déjà en place||c:bâtie pour l'occasion>> pour renouveler les eaux d'un lac artificiel <<fortement pollué||u:pollué par les usines>>.
  - q: Quels villages ont disparu sous le lac de Serre-Ponçon ?
    a: |
      Les eaux ont recouvert Savines et Ubaye, et <<Savines est le seul des deux à avoir été rebâti||c:Ubaye est le seul des deux à avoir été rebâti||u:leurs quelque 1 500 habitants ont dû être relogés>> ; le barrage, une digue <<de terre||c:de béton>> de 123 mètres, retient la Durance depuis 1959.
- sources:
  - |
    # Nelson Mandela
    Avocat et dirigeant de l'ANC, il est arrêté en 1962, puis condamné à la prison à vie au procès de Rivonia en 1964. Il passe dix-huit de ses vingt-sept années de détention à Robben Island, où il travaille dans une carrière de chaux. Libéré le 11 février 1990, il partage le Nobel de la paix avec Frederik de Klerk en 1993. Élu président l'année suivante, il n'accomplit qu'un mandat.
  - |
    # Desmond Tutu
    Ce prélat anglican, partisan des sanctions économiques contre l'apartheid, reçoit le Nobel de la paix en 1984 et devient archevêque du Cap en 1986. Il préside à partir de 1996 la Commission vérité et réconciliation. On lui attribue l'expression « nation arc-en-ciel ». Il meurt en 2021.
  - |
    # Steve Biko
    Étudiant en médecine, il fonde le mouvement de la Conscience noire à la fin des années 1960. Assigné à résidence en 1973, il meurt en détention en septembre 1977, à trente ans, de lésions cérébrales dues à des coups. Le gouvernement parle d'abord d'une grève de la faim. Aucun policier n'a été condamné.
  answers:
  - q: Combien de temps Mandela est-il resté en prison ?
    a: |
      Nelson Mandela a été détenu pendant vingt-sept ans, <<dont dix-huit||c:entièrement passés>> à Robben Island, <<où il était employé dans une carrière de chaux||u:où la carrière de chaux lui a abîmé les yeux>>, avant de retrouver la liberté en février <<1990||c:1993>>.
  - q: Qui a présidé la Commission vérité et réconciliation ?
    a: |
      La commission a été dirigée à partir de 1996 par <<Desmond Tutu||c:Frederik de Klerk>>, <<un prélat anglican||u:choisi par Mandela et>> lauréat du Nobel de la paix en <<1984||c:1993>>.
  - q: Comment Steve Biko est-il mort ?
    a: |
      Steve Biko est mort en détention en 1977, à trente ans, <<de lésions au cerveau provoquées par des coups||c:des suites d'une longue grève de la faim||u:de coups reçus dans un commissariat de Port Elizabeth>>, et aucun policier n'a été condamné<< dans cette affaire||u:, faute de témoins>>.
- sources:
  - |
    # Monarque
    Ce papillon orange et noir d'Amérique du Nord parcourt à l'automne jusqu'à 4 000 kilomètres pour hiverner dans des forêts de sapins du Mexique, localisées par les scientifiques en 1975. Une seule génération fait le voyage aller, mais il en faut plusieurs pour le retour. Sa chenille ne mange que des asclépiades, dont les toxines le rendent immangeable pour la plupart des oiseaux. Ses effectifs ont fortement baissé.
  - |
    # Belle-dame
    Présent sur presque tous les continents, ce papillon migre chaque année entre l'Afrique tropicale et le nord de l'Europe. Le circuit, qui peut atteindre 14 000 kilomètres, demande environ six générations. Il vole souvent à plusieurs centaines de mètres d'altitude. Sa chenille vit sur les chardons et sur de nombreuses autres plantes.
  - |
    # Sterne arctique
    Cet oiseau d'une centaine de grammes niche dans le Grand Nord et hiverne en Antarctique. Des balises ont montré en 2010 qu'il parcourt en moyenne 70 000 kilomètres par an, la plus longue migration connue. Il suit un trajet en S pour profiter des vents. Il peut vivre trente ans.
  answers:
  - q: Où le monarque passe-t-il l'hiver ?
    a: |
      Le monarque hiverne dans des forêts de sapins <<du Mexique||c:d'Afrique tropicale||u:du Michoacán>>, qu'une seule génération rejoint à l'automne au terme d'un vol pouvant atteindre <<4 000||c:14 000>> kilomètres.
  - q: Pourquoi les monarques sont-ils moins nombreux ?
    a: |
      <<Les passages constatent une forte baisse de leurs effectifs, mais ne l'expliquent pas||u:Leurs effectifs ont fortement baissé parce que les asclépiades se sont raréfiées>>. Leur chenille se nourrit <<exclusivement d'asclépiades||c:de chardons et d'asclépiades>>, dont les toxines protègent le papillon contre <<la majorité des oiseaux||u:tous ses prédateurs>>.
  - q: Quel animal fait la plus longue migration ?
    a: |
      La plus longue migration connue est celle de la sterne arctique, qui couvre en moyenne <<70 000||c:14 000>> kilomètres par an entre le Grand Nord, où elle <<niche||c:hiverne>>, et l'Antarctique, en décrivant un S pour <<tirer parti des vents||u:suivre les bancs de poissons>>.
- sources:
  - |
    # Guernica
    Picasso peint cette toile en noir, blanc et gris à Paris, en mai et juin 1937, pour le pavillon espagnol de l'Exposition internationale. Dora Maar en photographie les étapes. Le peintre refuse qu'elle aille en Espagne avant le retour des libertés ; elle reste donc à New York jusqu'en 1981. Elle est exposée depuis 1992 au musée Reina Sofía. Picasso n'a jamais fixé le sens du taureau.
  - |
    # Bombardement de Guernica
    Le lundi 26 avril 1937, la légion Condor allemande, appuyée par des avions italiens, détruit la plus grande partie de cette ville basque. Le camp franquiste accuse les républicains de l'avoir incendiée. Le gouvernement basque annonce 1 654 morts ; des études récentes en retiennent quelques centaines. Le pont de la ville reste intact.
  - |
    # Tres de mayo
    Goya exécute ce tableau en 1814 pour commémorer les Madrilènes fusillés par les soldats français six ans plus tôt. Une lanterne éclaire un homme en chemise blanche, les bras levés. Rien ne prouve que le peintre ait assisté à la scène. L'œuvre, conservée au Prado, a inspiré Manet.
  answers:
  - q: Où peut-on voir Guernica ?
    a: |
      Guernica est présenté depuis <<1992||c:1981>> au musée <<Reina Sofía||c:du Prado>>, après être longtemps resté à New York parce que Picasso <<ne voulait pas de son envoi en Espagne tant que les libertés n'y seraient pas rétablies||u:craignait qu'il ne soit détruit par les franquistes s'il était un jour envoyé en Espagne>>.
  - q: Combien de morts le bombardement de Guernica a-t-il faits ?
    a: |
      Le bilan varie selon les sources : <<le gouvernement basque||c:le camp des franquistes>> a fait état de 1 654 morts, tandis que des travaux récents parlent de <<quelques centaines||c:plusieurs milliers>> de victimes pour ce raid mené le 26 avril 1937, <<un lundi||u:jour de marché>>.
  - q: Goya a-t-il vu les exécutions qu'il a peintes ?
    a: |
      <<Il n'existe aucune preuve que Goya ait été témoin de||u:Goya a observé depuis sa fenêtre, à la longue-vue,>> ces exécutions de Madrilènes par des soldats <<français||c:italiens>>, qu'il a peintes en 1814, six ans après les faits, dans une toile <<dont Manet s'est inspiré||u:commandée par la régence>>.
- sources:
  - |
    # Vendée Globe
    Ce tour du monde à la voile en solitaire, sans escale et sans assistance, part des Sables-d'Olonne tous les quatre ans. Il a été fondé par Philippe Jeantot. Titouan Lamazou gagne la première édition en 1990, en 109 jours. Michel Desjoyeaux l'a emporté deux fois, en 2001 et en 2009. Lors de sa première victoire, il devance d'un jour la Britannique Ellen MacArthur, âgée de vingt-quatre ans.
  - |
    # Route du Rhum
    Créée par Michel Etevenon, cette course en solitaire relie Saint-Malo à Pointe-à-Pitre. En 1978, le Canadien Mike Birch bat Michel Malinovsky de 98 secondes, tandis qu'Alain Colas disparaît en mer. Florence Arthaud devient en 1990 la première femme à la gagner, malgré une panne de radio.
  - |
    # Golden Globe Challenge
    Neuf marins s'élancent en 1968 pour la première course autour du monde en solitaire et sans escale. Seul Robin Knox-Johnston la termine, en 312 jours. Bernard Moitessier, bien placé, renonce à rentrer et poursuit jusqu'à Tahiti, pour « sauver son âme », écrit-il. Donald Crowhurst, qui a falsifié ses positions, disparaît.
  answers:
  - q: Qui a gagné le premier Vendée Globe ?
    a: |
      La première édition de cette course, créée par <<Philippe Jeantot||c:Michel Etevenon>>, a été remportée en 1990 par Titouan Lamazou, qui a bouclé son tour du monde en <<109||c:312>> jours, <<seul et sans faire escale||u:devant Loïck Peyron>>.
  - q: Quel a été l'écart à l'arrivée de la Route du Rhum 1978 ?
    a: |
      Seules 98 secondes ont séparé le vainqueur, <<Mike Birch, de Michel Malinovsky||c:Michel Malinovsky, de Mike Birch>>, au terme d'une traversée entre Saint-Malo et Pointe-à-Pitre <<marquée par la disparition d'Alain Colas||u:qui a consacré la supériorité des multicoques||u:au cours de laquelle une tempête a tué Alain Colas>>.
  - q: Pourquoi Moitessier n'a-t-il pas fini le Golden Globe ?
    a: |
      Alors qu'il était <<en bonne position||u:assuré de gagner>>, Bernard Moitessier a choisi de continuer jusqu'à Tahiti afin, selon ses mots, de « sauver son âme », et <<Robin Knox-Johnston||c:Donald Crowhurst>> a été le seul des <<neuf||c:quatre>> concurrents à terminer.
- sources:
  - |
    # Code de Hammurabi
    Gravé vers 1750 avant notre ère sur une stèle de basalte de 2,25 mètres, ce recueil babylonien de 282 articles est l'un des plus anciens textes de lois connus. Il est rédigé en akkadien. Les peines y varient selon le rang de la victime. Emportée comme butin à Suse, en Iran, la stèle y est découverte en 1901 par une mission française. Elle se trouve au Louvre.
  - |
    # Code d'Ur-Nammu
    Antérieur d'environ trois siècles, ce texte sumérien n'est connu que par des tablettes d'argile incomplètes, dont une est conservée à Istanbul. Samuel Kramer le traduit en 1952. Il punit la plupart des blessures par des amendes en argent, mais le meurtre par la mort. Certains l'attribuent plutôt au roi Shulgi.
  - |
    # Loi des Douze Tables
    Premier droit écrit de Rome, elle est rédigée vers 450 avant notre ère par dix magistrats, à la demande de la plèbe. Les tables, affichées sur le Forum, auraient été détruites lors du sac de la ville par les Gaulois. On n'en connaît que des citations. Cicéron dit les avoir apprises par cœur dans son enfance.
  answers:
  - q: Le code de Hammurabi est-il le plus ancien texte de lois ?
    a: |
      Non, il <<compte parmi les plus anciens||u:n'est que le troisième par l'ancienneté>>, mais le code d'Ur-Nammu, écrit en <<sumérien||c:akkadien>> et connu par des tablettes <<lacunaires||c:complètes>>, le précède d'environ trois cents ans.
  - q: Où la stèle de Hammurabi a-t-elle été trouvée ?
    a: |
      La stèle a été mise au jour en 1901 par une mission française à <<Suse, en Iran||c:Babylone, en Irak>>, où elle avait été transportée comme <<prise de guerre||u:butin élamite>>, et elle est aujourd'hui conservée <<au Louvre||c:à Istanbul>>.
  - q: Que sont devenues les Douze Tables ?
    a: |
      Les tables exposées sur le Forum <<ont peut-être été détruites||u:ont été fondues, on le sait,>> quand les Gaulois ont pillé Rome, et leur contenu ne nous est parvenu que par des <<citations||c:tablettes d'argile>> ; Cicéron affirme les avoir apprises par cœur <<lorsqu'il était enfant||u:pour devenir avocat>>.
- sources:
  - |
    # Niépce
    Dans sa propriété de Saint-Loup-de-Varennes, près de Chalon-sur-Saône, Nicéphore Niépce obtient vers 1827 la plus ancienne photographie conservée, une vue prise de sa fenêtre sur une plaque d'étain enduite de bitume. La pose a duré au moins huit heures, peut-être plusieurs jours. Il s'associe à Daguerre en 1829 et meurt quatre ans plus tard. La plaque est aujourd'hui à Austin, au Texas.
  - |
    # Daguerréotype
    Ce procédé de Louis Daguerre, présenté par Arago en 1839, fixe l'image sur une plaque de cuivre argentée, révélée aux vapeurs de mercure. Chaque épreuve est unique. L'État l'achète contre une rente et le met à la disposition de tous. La pose, de plusieurs minutes au début, tombe vite à quelques secondes.
  - |
    # Calotype
    L'Anglais William Henry Fox Talbot fait breveter en 1841 ce procédé sur papier, dont le négatif permet de tirer plusieurs positifs. L'image est moins nette que celle du daguerréotype. Talbot publie à partir de 1844 l'un des premiers livres illustrés de photographies. Le collodion supplante les deux techniques dans les années 1850. Il exige des plaques de verre encore humides.
  answers:
  - q: Qui a pris la plus ancienne photographie conservée ?
    a: |
      Elle est due à Nicéphore Niépce, qui a fixé vers 1827 la vue de sa fenêtre sur une plaque <<d'étain couverte de bitume||c:de cuivre couverte d'argent>>, au prix d'une pose de <<huit heures au minimum||c:quelques minutes à peine>> ; l'original se trouve désormais <<à Austin, au Texas||u:au Texas, faute d'acheteur français>>.
  - q: Quelle différence y a-t-il entre daguerréotype et calotype ?
    a: |
      Le daguerréotype donne une épreuve unique sur métal, alors que le calotype, <<breveté par Talbot en 1841||u:que le brevet de Talbot a freiné>>, repose sur un négatif en papier dont on peut tirer <<plusieurs images||u:des centaines d'images>>, mais avec une netteté <<moindre||c:supérieure>>.
  - q: Comment le daguerréotype a-t-il été rendu public ?
    a: |
      Le procédé a été présenté en 1839 par <<Arago||c:Niépce>>, et l'État l'a acquis en échange d'une rente <<pour le laisser à la libre disposition de chacun||c:pour en réserver l'usage à ses services||u:de 6 000 francs versée chaque année à Daguerre>>.
- sources:
  - |
    # Islande
    Posée sur la dorsale médio-atlantique, cette île d'environ 103 000 km² compte une trentaine de systèmes volcaniques actifs, et les glaciers en couvrent un dixième. Neuf logements sur dix y sont chauffés par la géothermie, mais l'électricité provient surtout des barrages. Son parlement, l'Althing, fondé en 930, est l'un des plus anciens du monde. Le pays devient une république en 1944 et n'a pas d'armée permanente.
  - |
    # Groenland
    Territoire autonome du royaume du Danemark, il est recouvert de glace à environ 80 %. Selon les sagas, Erik le Rouge lui aurait donné le nom de « terre verte » pour attirer des colons. Les établissements scandinaves disparaissent au XVe siècle, pour des raisons mal connues. Il a quitté la Communauté européenne en 1985.
  - |
    # Éruption du Laki
    De juin 1783 à février 1784, cette fissure du sud de l'Islande déverse d'énormes quantités de lave et de gaz. La moitié du bétail périt, et la famine emporte environ un cinquième des habitants. Un brouillard sulfureux s'étend sur l'Europe. Quelques auteurs y voient une cause lointaine de la Révolution française.
  answers:
  - q: D'où vient l'énergie des Islandais ?
    a: |
      La géothermie assure le chauffage de <<neuf logements sur dix||c:tous les logements>> en Islande, tandis que l'électricité est produite principalement par <<les barrages||c:la géothermie elle aussi||u:des barrages bâtis pour l'aluminium>>.
  - q: Pourquoi les Scandinaves ont-ils disparu du Groenland ?
    a: |
      <<On connaît mal les raisons pour lesquelles leurs établissements ont disparu||u:C'est le refroidissement du climat qui a fait disparaître leurs établissements>> au <<XVe||c:XVIIIe>> siècle, sur cette terre qu'Erik le Rouge <<aurait, d'après les sagas, qualifiée||u:avait, après trois ans d'exil, qualifiée>> de verte pour y faire venir des colons.
  - q: Quelles ont été les conséquences de l'éruption du Laki ?
    a: |
      L'éruption de 1783 a tué <<la moitié du bétail||c:un cinquième du bétail>>, une famine a fait périr à peu près <<un Islandais sur cinq||c:un Islandais sur deux>>, et un brouillard soufré a gagné l'Europe, <<ce que de rares auteurs relient à||u:ce qui a fini par déclencher>> la Révolution française.
- sources:
  - |
    # Cyrano de Bergerac (pièce)
    Cette comédie héroïque en cinq actes et en vers d'Edmond Rostand est créée le 28 décembre 1897 au théâtre de la Porte-Saint-Martin, avec Coquelin dans le rôle-titre. L'auteur, âgé de vingt-neuf ans, redoutait un échec ; le public applaudit pendant vingt minutes. Le rôle, qui dépasse 1 600 vers, est l'un des plus longs du répertoire. Rostand entre à l'Académie française quatre ans plus tard.
  - |
    # Savinien de Cyrano
    Le véritable Cyrano, né à Paris en 1619, n'était pas gascon : Bergerac est le nom d'une terre familiale de la vallée de Chevreuse. Blessé au siège d'Arras, il quitte l'armée et écrit un voyage imaginaire dans la Lune, publié après sa mort. Il meurt à trente-six ans, peut-être des suites de la chute d'une poutre.
  - |
    # L'Aiglon
    Rostand consacre ce drame en six actes au fils de Napoléon, mort à Vienne à vingt et un ans. Sarah Bernhardt, qui en a cinquante-cinq, crée le rôle en mars 1900 dans son propre théâtre. Lucien Guitry joue le grognard Flambeau. La pièce connaît un long succès.
  answers:
  - q: Qui a créé le rôle de Cyrano ?
    a: |
      Le rôle, <<l'un des plus longs||u:le plus long>> du répertoire avec plus de 1 600 vers, a été créé par <<Coquelin||c:Lucien Guitry>> à la Porte-Saint-Martin en décembre 1897, lors d'une soirée où Rostand <<craignait un four||c:était sûr de triompher>>.
  - q: Le vrai Cyrano était-il de Bergerac ?
    a: |
      Non, Savinien de Cyrano est né à <<Paris||c:Arras>> en 1619, et son nom renvoie à un domaine <<de sa famille||u:acheté par son grand-père>> dans la vallée de Chevreuse ; il est mort à trente-six ans, <<peut-être après avoir reçu une poutre||u:tué par une poutre que ses ennemis avaient lâchée>>.
  - q: De qui parle L'Aiglon ?
    a: |
      Ce drame en <<six||c:cinq>> actes a pour héros le fils de Napoléon, mort à Vienne <<à vingt et un ans||u:de la tuberculose>>, un personnage que Sarah Bernhardt a interprété en 1900 à l'âge de <<cinquante-cinq||c:vingt-neuf>> ans.
- sources:
  - |
    # Groupes sanguins ABO
    En 1900 et 1901, à Vienne, Karl Landsteiner observe que le sérum de certaines personnes agglutine les globules rouges d'autres personnes et distingue trois groupes. Deux de ses collègues décrivent le quatrième, AB, en 1902. Il reçoit le prix Nobel en 1930. En France, le groupe A est le plus répandu, de peu devant le groupe O. Les globules rouges O négatif conviennent à presque tous les receveurs.
  - |
    # Facteur Rhésus
    Landsteiner, installé à New York, décrit ce facteur en 1940 avec Alexander Wiener, à partir d'expériences sur le sang d'un macaque. Environ 85 % des Européens en sont porteurs. Une mère négative peut fabriquer des anticorps contre un fœtus positif ; une injection préventive existe depuis la fin des années 1960.
  - |
    # Jean-Baptiste Denis
    Ce médecin parisien réalise en juin 1667 l'une des premières transfusions sur l'homme, en injectant du sang d'agneau à un adolescent, qui survit. Un autre de ses patients meurt l'hiver suivant. Denis est mis hors de cause et la veuve soupçonnée d'empoisonnement, mais la pratique est interdite en 1670.
  answers:
  - q: Qui a découvert les groupes sanguins ?
    a: |
      Karl Landsteiner a identifié <<trois groupes||c:les quatre groupes>> à <<Vienne||c:New York>> en 1900 et 1901, <<et il a obtenu le prix Nobel en 1930||u:en étudiant son propre sang et celui de ses collègues>>.
  - q: Quel est le groupe sanguin le plus courant en France ?
    a: |
      Le groupe <<A est le plus fréquent en France, juste devant le groupe O||c:O est le plus fréquent en France, juste devant le groupe A||u:A est le plus fréquent en France, avec 44 % de la population>>, et les globules rouges O négatif peuvent être donnés à <<la quasi-totalité||c:une petite minorité>> des receveurs.
  - q: Quel sang Jean-Baptiste Denis a-t-il transfusé ?
    a: |
      Jean-Baptiste Denis a injecté du sang <<d'agneau||c:de macaque>> à un adolescent <<qui a survécu||u:atteint de fièvre>>, en juin 1667, réalisant ainsi <<l'une des toutes premières transfusions||u:la toute première transfusion>> chez l'être humain.
- sources:
  - |
    # Angkor Vat
    Le roi khmer Suryavarman II fait élever ce temple dans la première moitié du XIIe siècle et le dédie à Vishnou. Contrairement à la plupart des sanctuaires d'Angkor, il est tourné vers l'ouest, ce qui a fait supposer une fonction funéraire. Devenu bouddhique, il n'a jamais été tout à fait abandonné. Les récits d'Henri Mouhot le popularisent en Europe après 1860. Il figure sur le drapeau du Cambodge.
  - |
    # Bayon
    Temple d'État de Jayavarman VII, il occupe le centre de la cité d'Angkor Thom, bâtie à la fin du XIIe siècle. Ses tours portent environ deux cents visages de pierre, où certains reconnaissent le roi et d'autres une divinité bouddhique. Ses bas-reliefs montrent des batailles et des scènes de marché.
  - |
    # Borobudur
    Construit à Java vers l'an 800, ce monument bouddhique superpose neuf terrasses et compte 72 stupas ajourés. Délaissé pendant des siècles, il est dégagé de la végétation en 1814 sur ordre du gouverneur britannique Raffles. Une grande restauration, soutenue par l'Unesco, s'achève en 1983. Des pèlerins s'y rassemblent chaque année au mois de mai.
  answers:
  - q: Qui a fait construire Angkor Vat ?
    a: |
      Angkor Vat a été bâti sur l'ordre du roi <<Suryavarman II||c:Jayavarman VII>>, dans la première moitié du XIIe siècle, en l'honneur de <<Vishnou||c:Bouddha>>, et son orientation vers l'ouest <<a conduit à lui supposer un rôle funéraire||u:prouve qu'il a servi de tombeau à ce roi>>.
  - q: Qui représentent les visages du Bayon ?
    a: |
      <<Les avis sont partagés entre le roi Jayavarman VII et une divinité bouddhique||u:Ce sont des portraits du roi Jayavarman VII, figuré en divinité bouddhique>>. Ces quelque <<deux cents||c:soixante-douze>> visages de pierre ornent les tours du temple, <<au cœur||c:à l'extérieur>> d'Angkor Thom.
  - q: Pourquoi Borobudur a-t-il été abandonné ?
    a: |
      <<Le texte ne dit pas pourquoi ce monument javanais a été délaissé||u:C'est une éruption volcanique qui a fait délaisser ce monument javanais||u:C'est la conversion à l'islam qui a fait délaisser ce monument javanais>> pendant des siècles. Il a été libéré de la végétation en 1814 à la demande <<du gouverneur Raffles||c:d'Henri Mouhot>>.
- sources:
  - |
    # Droit de vote des femmes en France
    Entre les deux guerres, la Chambre des députés l'adopte à plusieurs reprises, mais le Sénat bloque chaque fois le texte. Il est accordé par une ordonnance signée à Alger le 21 avril 1944, à la suite d'un amendement de Fernand Grenier. Les Françaises votent pour la première fois aux municipales du 29 avril 1945. En octobre, trente-trois d'entre elles entrent à l'Assemblée constituante.
  - |
    # Suffrage féminin en Suisse
    Les électeurs, tous masculins, le rejettent en 1959, puis l'acceptent au niveau fédéral le 7 février 1971, à près des deux tiers. Vaud l'avait introduit dès 1959 pour les affaires cantonales. Appenzell Rhodes-Intérieures est le dernier canton à s'y plier, en 1990, sur décision du Tribunal fédéral.
  - |
    # Hubertine Auclert
    Cette journaliste fonde en 1881 le journal La Citoyenne. Elle refuse de payer ses impôts tant qu'elle ne pourra pas voter et renverse une urne à Paris en 1908. Elle est l'une des premières à se dire féministe. Elle meurt en 1914, après avoir vécu quatre ans en Algérie.
  answers:
  - q: Quand les Françaises ont-elles voté pour la première fois ?
    a: |
      Les Françaises ont voté pour la première fois le <<29 avril 1945||c:21 avril 1944>>, lors des élections <<municipales||c:à la Constituante>>, en vertu d'une ordonnance <<prise à Alger||u:récompensant leur rôle dans la Résistance>>.
  - q: Pourquoi le vote des femmes n'a-t-il pas été adopté en France avant la guerre ?
    a: |
      Le texte a été voté plusieurs fois par <<les députés, mais le Sénat||c:les sénateurs, mais la Chambre>> y a systématiquement fait obstacle<< durant l'entre-deux-guerres||u: par peur de l'influence du clergé>>, si bien qu'il a fallu attendre 1944 et l'amendement <<de Fernand Grenier||u:du communiste Grenier>>.
  - q: Quel est le dernier canton suisse à avoir accordé le vote aux femmes ?
    a: |
      Le dernier canton a été <<Appenzell Rhodes-Intérieures||c:celui de Vaud>>, qui s'y est résolu en 1990 <<parce que le Tribunal fédéral l'a décidé||u:après la plainte d'une de ses habitantes>>, dix-neuf ans après <<l'acceptation||c:le rejet>> du suffrage féminin à l'échelle fédérale.
- sources:
  - |
    # Comète de Halley
    En 1705, Edmond Halley comprend que les comètes de 1531, 1607 et 1682 sont un même astre et annonce son retour pour 1758. Il meurt seize ans trop tôt pour le voir. Clairaut, Lalande et Nicole-Reine Lepaute en affinent la date par le calcul. La période est d'environ 76 ans. En 1986, la sonde Giotto en photographie le noyau. Le prochain passage est attendu en 2061.
  - |
    # Comète Tchourioumov-Guérassimenko
    Découverte en 1969 par deux astronomes soviétiques, elle revient tous les six ans et demi. La sonde européenne Rosetta l'atteint en 2014, après dix ans de voyage. Ses harpons n'ayant pas fonctionné, l'atterrisseur Philae rebondit et s'immobilise à l'ombre, où il travaille une soixantaine d'heures. Le noyau est formé de deux lobes.
  - |
    # Comète Hale-Bopp
    Repérée en juillet 1995 par deux Américains qui observaient séparément, elle reste visible à l'œil nu pendant dix-huit mois, un record. Son noyau mesurerait une soixantaine de kilomètres. C'est l'une des comètes les plus observées du XXe siècle. Elle ne reviendra pas avant plus de deux mille ans.
  answers:
  - q: Quand la comète de Halley reviendra-t-elle ?
    a: |
      La comète de Halley, qui repasse à peu près tous les <<76 ans||c:six ans et demi>>, est attendue <<pour l'année||u:pour la fin de juillet>> 2061 ; lors de sa visite de 1986, son noyau avait été photographié par la sonde <<Giotto||c:Rosetta>>.
  - q: Pourquoi Philae a-t-il rebondi ?
    a: |
      Philae a rebondi sur la comète parce que <<ses harpons sont restés inopérants||u:le sol était plus dur que prévu>>, et il a fini sa course <<dans une zone d'ombre||c:en plein soleil>>, où il a fonctionné environ soixante <<heures||c:jours>>.
  - q: Combien de temps Hale-Bopp a-t-elle été visible ?
    a: |
      Hale-Bopp a pu être vue à l'œil nu pendant un an et demi, <<ce qui constitue un record||u:grâce à la taille de son noyau>>, après avoir été découverte en 1995 par deux Américains travaillant <<chacun de son côté||c:en équipe>>, et elle <<figure parmi les comètes les plus observées||u:reste la comète la plus observée>> du XXe siècle.
