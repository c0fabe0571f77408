- sources:
  - |
    Le canal du Midi relie Toulouse à l'étang de Thau sur environ 240 kilomètres. Sa construction, autorisée par un édit de 1666, fut conduite par Pierre-Paul Riquet, qui mourut en 1680, quelques mois avant l'inauguration de 1681. La principale difficulté consistait à alimenter le point le plus haut du parcours, le seuil de Naurouze. Riquet fit capter les eaux de la montagne Noire et les stocka dans le bassin de Saint-Ferréol.
  - |
    Achevé en 1856, le canal latéral à la Garonne prolonge la voie d'eau de Toulouse à Castets-en-Dorthe, sur 193 kilomètres. Il franchit la Garonne à Agen par un pont-canal de vingt-trois arches. Avec le canal du Midi, il forme le canal des Deux-Mers. Le transport de marchandises y a presque disparu au profit de la plaisance.
  answers:
  - q: Comment le canal du Midi est-il alimenté en eau ?
    a: |
      L'eau provient de la montagne Noire. Elle est retenue <<dans le bassin de Saint-Ferréol||c:dans l'étang de Thau>> afin d'approvisionner le seuil de Naurouze, <<point culminant du tracé||u:situé à 189 mètres d'altitude>>.
  - q: Riquet a-t-il vu son canal terminé ?
    a: |
      Il n'a pas assisté à l'inauguration de <<1681||c:1666>> : il s'est éteint <<l'année précédente, à quelques mois de l'événement||u:l'année précédente, ruiné par le chantier>>.
  - q: Qu'appelle-t-on le canal des Deux-Mers ?
    a: |
      C'est l'ensemble constitué du canal du Midi et du canal latéral à la Garonne, <<qui se rejoignent à Toulouse||u:qui comptent 118 écluses>>. Le second, terminé en 1856, est <<le plus court des deux||u:le plus fréquenté des deux>>.
- sources:
  - |
    En septembre 1928, Alexander Fleming remarque à l'hôpital St Mary de Londres qu'une moisissure a empêché des staphylocoques de se développer dans une boîte de culture. Il nomme pénicilline la substance responsable et publie ses observations l'année suivante, sans parvenir à la purifier.
  - |
    À Oxford, Howard Florey et Ernst Chain reprennent ces travaux à la fin des années 1930. En 1940, ils montrent que le produit purifié protège des souris infectées. Un premier patient est traité en février 1941 ; son état s'améliore, mais il meurt après l'épuisement des réserves. Fleming, Florey et Chain partagent le prix Nobel en 1945.
  - |
    La streptomycine, isolée en 1943 dans le laboratoire de Selman Waksman, fut le premier antibiotique efficace contre la tuberculose. Waksman reçut le prix Nobel en 1952.
  answers:
  - q: Qui a réussi à purifier la pénicilline ?
    a: |
      D'après les extraits, ce sont <<Florey et Chain||c:Fleming et Waksman>>, à Oxford. Son découvreur n'y était pas arrivé, <<même s'il avait publié ses observations dès 1929||u:faute de formation suffisante en chimie>>.
  - q: Qu'est-il arrivé au premier patient traité à la pénicilline ?
    a: |
      Soigné en 1941, <<ce malade||u:ce policier>> a d'abord été mieux, puis <<il est décédé une fois le stock épuisé||c:il a guéri avant que le stock soit épuisé>>.
  - q: Comment Fleming a-t-il fait sa découverte ?
    a: |
      En 1928, <<dans un hôpital londonien||u:à son retour de vacances>>, il a constaté qu'une moisissure bloquait la croissance de staphylocoques. Il a reçu le Nobel en 1945, <<avec deux autres chercheurs||u:à l'âge de soixante-quatre ans>>.
- sources:
  - |
    Le lac Baïkal, dans le sud de la Sibérie, est le plus profond du monde avec 1 642 mètres. Il renferme environ un cinquième de l'eau douce liquide de surface de la planète. Plus de trois cents cours d'eau s'y jettent, dont la Selenga, mais un seul en sort, l'Angara. Sa surface est généralement gelée de janvier à mai.
  - |
    Le phoque du Baïkal, ou nerpa, vit exclusivement en eau douce. La façon dont ses ancêtres ont gagné le lac reste discutée : ils pourraient avoir remonté des fleuves depuis l'océan Arctique.
  - |
    Situé au Kazakhstan, le lac Balkhach présente la particularité d'être doux à l'ouest et salé à l'est. Sa profondeur ne dépasse pas 26 mètres. Il est alimenté surtout par l'Ili, qui prend sa source en Chine.
  answers:
  - q: Quelle rivière sort du lac Baïkal ?
    a: |
      Son unique émissaire est <<l'Angara||c:la Selenga>>, <<alors que ses affluents se comptent par centaines||u:qui rejoint ensuite l'Ienisseï plus au nord>>.
  - q: Comment des phoques sont-ils arrivés dans le Baïkal ?
    a: |
      <<Une hypothèse suggère||u:Des analyses génétiques suggèrent||c:Plus personne ne conteste>> que leurs ancêtres sont venus de l'Arctique par les fleuves. L'espèce, appelée nerpa, <<ne vit qu'en eau douce||u:compte près de 100 000 individus>>.
  - q: Le Balkhach est-il un lac d'eau douce ?
    a: |
      En partie seulement : sa portion <<orientale||c:occidentale>> est salée. Son principal apport vient de l'Ili, <<une rivière née en Chine||u:dont le débit baisse chaque année>>.
- sources:
  - |
    Le premier Tour de France s'élance le 1er juillet 1903 de Montgeron. Organisée par le journal L'Auto, que dirige Henri Desgrange, l'épreuve compte six étapes pour 2 428 kilomètres. Sur soixante partants, vingt et un atteignent l'arrivée. Maurice Garin l'emporte avec près de trois heures d'avance sur Lucien Pothier.
  - |
    Le maillot jaune n'apparaît qu'en 1919 ; Eugène Christophe est le premier à le revêtir, à Grenoble. Il ne gagnera pourtant jamais le Tour. Le maillot vert est créé en 1953 et le maillot à pois en 1975, bien qu'un classement de la montagne existe depuis 1933.
  - |
    Le Tour d'Italie a été lancé en 1909 par La Gazzetta dello Sport. Luigi Ganna en a remporté la première édition. Son leader porte un maillot rose depuis 1931.
  answers:
  - q: Qui a gagné le premier Tour de France ?
    a: |
      <<Maurice Garin||c:Lucien Pothier>> a remporté l'édition de 1903, <<que seuls vingt et un coureurs ont terminée||u:ce qui lui a valu une prime de 3 000 francs>>.
  - q: Pourquoi le maillot du leader du Tour est-il jaune ?
    a: |
      <<Les passages n'expliquent pas le choix de cette couleur.||u:Il reprend la couleur du papier du journal L'Auto.>> On sait qu'il a été introduit en <<1919||c:1931>> et porté d'abord par Eugène Christophe.
  - q: Le Giro est-il plus ancien que le Tour ?
    a: |
      Non, il est né six ans plus tard, en 1909. Les deux courses ont été créées <<à l'initiative d'un journal||u:pour doper les ventes d'un journal>>, et le premier vainqueur du Giro fut <<Luigi Ganna||u:le maçon Luigi Ganna>>.
- sources:
  - |
    Signé en avril 1598 par Henri IV, l'édit de Nantes met fin aux guerres de Religion. Il reconnaît aux protestants la liberté de conscience dans tout le royaume, mais n'autorise leur culte que dans certains lieux ; celui-ci demeure interdit à Paris. Les réformés obtiennent aussi l'accès aux charges publiques et des places de sûreté, parmi lesquelles La Rochelle.
  - |
    En 1685, Louis XIV révoque ces dispositions par l'édit de Fontainebleau. Les temples sont détruits et les pasteurs qui refusent de se convertir ont quinze jours pour quitter le pays. Bien que l'émigration soit interdite aux simples fidèles, environ 200 000 d'entre eux gagnent les Provinces-Unies, l'Angleterre, la Suisse ou le Brandebourg.
  - |
    L'édit de Versailles, signé par Louis XVI en 1787, accorde un état civil aux non-catholiques.
  answers:
  - q: Que permettait l'édit de Nantes ?
    a: |
      Il garantissait aux protestants la liberté de conscience et leur permettait de célébrer leur culte <<en des lieux déterminés||c:partout dans le royaume>>. Ils pouvaient en outre <<exercer des fonctions publiques||u:ouvrir leurs propres académies>>.
  - q: Quelles furent les conséquences de la révocation ?
    a: |
      Les temples furent rasés et quelque 200 000 protestants s'exilèrent, <<alors même qu'ils n'en avaient pas le droit||u:ce qui affaiblit durablement l'économie française>>. Certains s'établirent en Suisse ou <<en Angleterre||u:en Afrique du Sud>>.
  - q: Qui a révoqué l'édit de Nantes ?
    a: |
      C'est Louis XIV, <<en 1685||u:sur les conseils de Louvois>>, au moyen de l'édit de <<Fontainebleau||c:Versailles>>.
- sources:
  - |
    Le diabète de type 1 résulte de la destruction, par le système immunitaire, des cellules bêta du pancréas. Il se déclare souvent chez l'enfant ou le jeune adulte et représente moins de 10 % des cas. Une soif intense et un amaigrissement rapide peuvent le révéler. Son traitement repose sur l'insuline, administrée à vie.
  - |
    Dans le diabète de type 2, l'organisme répond mal à l'insuline qu'il produit. La maladie peut évoluer pendant des années sans symptôme. Le surpoids, la sédentarité et les antécédents familiaux en augmentent le risque. On commence par modifier l'alimentation et l'activité physique, puis on prescrit si nécessaire de la metformine.
  - |
    Le diabète insipide, sans rapport avec la glycémie, tient à un défaut de sécrétion ou d'action de l'hormone antidiurétique. Il provoque des urines très abondantes.
  answers:
  - q: Quelle est la différence entre les diabètes de type 1 et de type 2 ?
    a: |
      Dans le premier, les défenses immunitaires détruisent certaines cellules <<du pancréas||u:du pancréas à la suite d'une infection virale>> ; dans le second, le corps <<réagit mal à sa propre insuline||c:ne fabrique plus aucune insuline>>.
  - q: Comment soigne-t-on le diabète de type 2 ?
    a: |
      La prise en charge débute par <<des changements de régime et d'exercice||u:trente minutes de marche quotidienne>>. La metformine n'intervient qu'ensuite, <<en cas de besoin||u:au bout de six mois>>.
  - q: Le diabète insipide est-il lié au sucre ?
    a: |
      <<Non, le taux de sucre dans le sang n'est pas en cause.||c:Oui, il découle d'un excès de sucre dans le sang.>> Il fait intervenir l'hormone antidiurétique, <<qui est mal sécrétée ou agit mal||u:qui est libérée par l'hypophyse>>.
- sources:
  - |
    La Joconde disparaît du Louvre le lundi 21 août 1911, jour de fermeture. Le vol n'est constaté que le lendemain. Guillaume Apollinaire, un temps soupçonné, passe plusieurs jours à la prison de la Santé ; Pablo Picasso est interrogé, puis laissé libre.
  - |
    En décembre 1913, Vincenzo Peruggia, un vitrier italien qui avait travaillé pour le musée, propose le tableau à l'antiquaire florentin Alfredo Geri, lequel prévient la police. Peruggia avait gardé l'œuvre deux ans dans sa chambre parisienne. À son procès, il affirme avoir agi par patriotisme. Le portrait regagne le Louvre en janvier 1914.
  - |
    Une version du Cri d'Edvard Munch a été dérobée à Oslo en février 1994, le jour de l'ouverture des Jeux de Lillehammer. Elle a été retrouvée trois mois plus tard.
  answers:
  - q: Qui a volé la Joconde et pourquoi ?
    a: |
      Le voleur est <<Vincenzo Peruggia||c:Alfredo Geri>>, un vitrier qui avait travaillé pour le Louvre. <<Il a invoqué devant ses juges un mobile patriotique.||u:Il croyait que Napoléon avait pillé le tableau.>>
  - q: Picasso a-t-il été emprisonné dans cette affaire ?
    a: |
      <<Non, il a seulement été entendu ; c'est Apollinaire qui a été incarcéré.||c:Oui, il a été incarcéré ; Apollinaire a seulement été entendu.>> La détention a duré quelques jours, <<à la prison de la Santé||u:jusqu'à l'intervention d'amis écrivains>>.
  - q: Comment la Joconde a-t-elle été retrouvée ?
    a: |
      Fin 1913, le voleur l'a proposée <<à un antiquaire de Florence||u:pour 500 000 lires à un antiquaire>>, qui a alerté les autorités. Elle est revenue au musée le mois suivant, <<en janvier 1914||u:sans avoir subi de dégâts>>.
- sources:
  - |
    Vénus tourne sur elle-même en 243 jours terrestres, dans le sens inverse de la plupart des planètes, et fait le tour du Soleil en 225 jours. Son atmosphère, composée à 96 % de dioxyde de carbone, entretient un effet de serre qui porte le sol à environ 465 °C. La pression y vaut 92 fois celle de la Terre.
  - |
    Mercure, la planète la plus proche du Soleil, boucle son orbite en 88 jours. Presque dépourvue d'atmosphère, elle passe de 430 °C le jour à −180 °C la nuit. Des cratères polaires toujours à l'ombre abriteraient de la glace.
  - |
    En décembre 1970, la sonde soviétique Venera 7 fut la première à émettre depuis le sol de Vénus. Venera 9 en transmit les premières images en 1975.
  answers:
  - q: Fait-il plus chaud sur Vénus ou sur Mercure ?
    a: |
      Sur Vénus, où l'on relève près de <<465 °C||c:430 °C>>, bien qu'elle soit plus éloignée du Soleil. Cette chaleur vient de l'effet de serre <<dû à son atmosphère riche en CO₂||u:déclenché par l'évaporation de ses océans>>.
  - q: Combien de temps dure une année sur Vénus ?
    a: |
      Elle dure <<225||c:88>> jours terrestres, soit moins qu'une rotation de la planète, <<laquelle en demande 243||u:ralentie jadis par une collision>>.
  - q: Quelle sonde a photographié le sol vénusien en premier ?
    a: |
      Selon le texte, il s'agit de <<Venera 9||c:Venera 7>>, en 1975. Un premier signal avait été envoyé de la surface <<cinq ans auparavant||u:pendant vingt-trois minutes en 1970>>.
- sources:
  - |
    En droit français, le consommateur qui achète à distance dispose de quatorze jours pour se rétracter sans donner de motif. Pour un bien, le délai court à compter de la réception ; pour un service, de la conclusion du contrat. Si le vendeur n'a pas informé le client de ce droit, le délai est prolongé de douze mois. Les biens personnalisés et les denrées périssables sont exclus.
  - |
    Les achats réalisés dans les foires et salons n'ouvrent pas de droit de rétractation, sauf lorsqu'ils sont financés par un crédit affecté. L'exposant doit le signaler par un panneau visible.
  - |
    La garantie légale de conformité couvre pendant deux ans les défauts qui existaient à la livraison. L'acheteur peut demander au vendeur la réparation ou le remplacement du bien, sans frais.
  answers:
  - q: Quel est le délai pour annuler l'achat d'un objet sur Internet ?
    a: |
      Vous avez deux semaines à partir <<du jour où vous le recevez||c:du jour où vous le commandez>>, <<sans avoir à vous justifier||u:à condition de garder l'emballage>>. Les articles personnalisés font exception.
  - q: Peut-on se rétracter après un achat dans une foire ?
    a: |
      <<En principe non, à moins d'avoir payé avec un crédit affecté.||c:Non, jamais, quel que soit le mode de financement.>> Le vendeur doit l'afficher <<de façon visible||u:sous peine d'amende>>.
  - q: Que se passe-t-il si le site ne m'a pas parlé du droit de rétractation ?
    a: |
      Le délai est alors <<allongé d'un an||c:allongé de deux ans>><<||u: et les frais de retour sont à la charge du vendeur>>.
- sources:
  - |
    La ville de Québec est fondée le 3 juillet 1608 par Samuel de Champlain, à un endroit où le Saint-Laurent se resserre. Son nom viendrait d'un mot algonquin désignant un passage étroit. Le premier hiver est meurtrier : sur vingt-huit hommes, huit seulement survivent. Le quartier historique est inscrit au patrimoine mondial depuis 1985.
  - |
    Montréal naît en 1642 sous le nom de Ville-Marie. Paul de Chomedey de Maisonneuve et Jeanne Mance y établissent une colonie missionnaire ; la seconde y ouvre l'Hôtel-Dieu. La traite des fourrures devient ensuite sa principale activité.
  - |
    Le 13 septembre 1759, les Britanniques de James Wolfe battent les troupes de Montcalm sur les plaines d'Abraham, devant Québec. Les deux généraux y sont mortellement blessés. Montréal capitule l'année suivante.
  answers:
  - q: Comment s'est passé le premier hiver à Québec ?
    a: |
      Très mal : <<vingt||c:huit>> des vingt-huit hommes sont morts, <<si bien qu'il n'est resté qu'une poignée de survivants||u:la plupart emportés par le scorbut et la dysenterie>>.
  - q: Qui a fondé Montréal ?
    a: |
      <<Maisonneuve||c:Champlain>> et Jeanne Mance l'ont fondée en 1642, <<avec une vocation missionnaire||u:avec une cinquantaine de colons>>. Elle s'appelait alors Ville-Marie.
  - q: Qui a gagné la bataille des plaines d'Abraham ?
    a: |
      Les Britanniques l'ont emporté <<en septembre 1759||u:en moins d'une demi-heure>>. Wolfe et Montcalm y ont tous deux reçu une blessure fatale, et Montréal s'est rendue <<en 1760||u:sans combattre>>.
- sources:
  - |
    La grotte de Lascaux, à Montignac, est découverte en septembre 1940 par quatre adolescents. Ouverte aux visiteurs en 1948, elle est fermée en 1963 sur décision d'André Malraux : le gaz carbonique expiré par le public et la prolifération d'algues abîmaient les parois. Un fac-similé partiel, Lascaux II, ouvre en 1983. Le cheval est l'animal le plus représenté.
  - |
    La grotte Chauvet, en Ardèche, a été repérée en décembre 1994 par trois spéléologues. Ses dessins, vieux d'environ 36 000 ans, figurent de nombreux lions et rhinocéros. Elle n'a jamais été ouverte au public ; une réplique accueille les visiteurs depuis 2015.
  - |
    Près de Marseille, la grotte Cosquer n'est accessible qu'en plongée, son entrée se trouvant à 37 mètres sous le niveau de la mer.
  answers:
  - q: Pourquoi Lascaux a-t-elle été fermée ?
    a: |
      Les parois se dégradaient sous l'effet de la respiration des visiteurs et <<du développement d'algues||u:de la chaleur des projecteurs>>. Malraux<<||u:, alors ministre des Affaires culturelles,>> l'a donc fait fermer en <<1963||c:1983>>.
  - q: Peut-on visiter la grotte Chauvet ?
    a: |
      Non, l'originale <<n'a jamais reçu de public||c:ne reçoit plus de public depuis 2015>>. Vous pouvez en revanche voir <<une reproduction||u:une reproduction bâtie à deux kilomètres de là>>.
  - q: Qui a découvert Lascaux ?
    a: |
      <<Quatre jeunes gens||c:Trois spéléologues>> l'ont trouvée en 1940, <<sur la commune de Montignac||u:en partant à la recherche d'un chien>>.
- sources:
  - |
    La commune de Valbrenne a inauguré samedi sa chaufferie au bois, qui alimentera 1 200 logements, le collège et la piscine. L'installation a coûté 8,4 millions d'euros, dont 3 millions apportés par la région. Selon la maire, Odile Ferrachat, les factures des abonnés pourraient baisser de 15 %. Le bois proviendra de forêts situées à moins de soixante kilomètres.
  - |
    L'association Respire Valbrenne s'inquiète des émissions de particules et réclame des mesures indépendantes. Son président, Marc Dolivet, précise qu'aucun recours n'est envisagé pour l'instant. L'exploitant promet de publier ses relevés chaque trimestre.
  - |
    À Valbrenne-le-Haut, le conseil municipal a reporté son projet de centrale solaire, estimé à 2,1 millions d'euros, dans l'attente d'une étude sur le raccordement au réseau.
  answers:
  - q: Quel effet la chaufferie aura-t-elle sur les factures ?
    a: |
      <<La maire évoque une baisse possible de 15 %||u:Une baisse de 15 % est garantie>> pour les abonnés. Le réseau desservira 1 200 logements ainsi que <<le collège||u:l'hôpital>> et la piscine.
  - q: Combien a coûté l'équipement ?
    a: |
      Il a coûté <<8,4||c:2,1>> millions d'euros. La région en a financé 3 millions, <<soit un peu plus du tiers||u:le reste ayant été emprunté>>.
  - q: Le projet est-il contesté ?
    a: |
      Une association redoute les rejets de particules et demande <<des contrôles indépendants||u:la pose de filtres supplémentaires>>. Elle <<ne prévoit pas de recours à ce stade||c:a déjà déposé un recours>>.
- sources:
  - |
    Madame Bovary paraît d'abord en feuilleton dans la Revue de Paris, à l'automne 1856, après près de cinq ans de travail. Poursuivi pour outrage à la morale publique et religieuse, Gustave Flaubert est défendu par Jules Senard et acquitté en février 1857. Le roman sort en volume en avril chez Michel Lévy et se vend très bien.
  - |
    En août 1857, le même procureur, Ernest Pinard, requiert contre Les Fleurs du mal. Charles Baudelaire est condamné à 300 francs d'amende et six poèmes doivent être retirés du recueil. L'amende est ramenée à 50 francs après une lettre du poète à l'impératrice. Le jugement ne sera annulé qu'en 1949 par la Cour de cassation.
  - |
    Salammbô, publié en 1862, a pour cadre Carthage au temps de la guerre des Mercenaires.
  answers:
  - q: Quel est le point commun entre les procès de Flaubert et de Baudelaire ?
    a: |
      Tous deux se sont tenus en 1857 avec <<Ernest Pinard||c:Jules Senard>> pour accusateur. Flaubert a été acquitté, <<tandis que||u:grâce à ses relations, tandis que>> Baudelaire a été condamné.
  - q: Quelle peine a reçue Baudelaire ?
    a: |
      Il a écopé de 300 francs d'amende, réduits ensuite à 50, et a dû supprimer six pièces <<de son recueil||u:dont « Les Bijoux »>>. La condamnation a été effacée <<en 1949||c:en 1862>>.
  - q: Madame Bovary a-t-il eu du succès ?
    a: |
      Oui, le livre s'est très bien vendu <<après sa parution chez Michel Lévy||u:grâce à la publicité faite par le procès>>. Il avait demandé à son auteur <<presque cinq années de travail||u:plus de 4 000 pages de brouillons>>.
- sources:
  - |
    L'anguille d'Europe passe l'essentiel de sa vie en eau douce, mais se reproduit en mer, vraisemblablement dans la mer des Sargasses. La ponte n'a jamais été observée dans la nature. Les larves, dites leptocéphales, dérivent vers l'Europe et se transforment en civelles à l'approche des côtes. Le nombre de civelles a chuté d'environ 90 % depuis 1980.
  - |
    Le saumon atlantique suit le chemin inverse : né en rivière, il grandit en mer pendant un à trois ans, puis revient frayer dans son cours d'eau natal, qu'il reconnaît notamment à l'odeur.
  - |
    Malgré son nom, l'anguille électrique d'Amérique du Sud n'est pas une véritable anguille. Elle peut délivrer des décharges de plus de 600 volts et doit remonter régulièrement à la surface pour respirer.
  answers:
  - q: Où se reproduit l'anguille européenne ?
    a: |
      <<Probablement dans la mer des Sargasses||u:Dans les Sargasses, à 400 mètres de fond>>, mais <<personne n'a encore vu la ponte en milieu naturel||c:la ponte n'y a été observée qu'en 1980>>.
  - q: En quoi sa migration diffère-t-elle de celle du saumon ?
    a: |
      L'anguille naît en mer et vit surtout en eau douce, alors que le saumon <<naît en rivière et grandit dans l'océan||c:naît dans l'océan et grandit en rivière>>. Pour retrouver son lieu de naissance, celui-ci se sert entre autres <<de son odorat||u:du champ magnétique>>.
  - q: L'anguille d'Europe est-elle en déclin ?
    a: |
      Oui, les civelles ont diminué de quelque 90 % <<depuis 1980||u:à cause des barrages et du braconnage>>.
- sources:
  - |
    Le Sénégal accède à l'indépendance en 1960, d'abord au sein de la fédération du Mali, qui éclate dès le mois d'août. Léopold Sédar Senghor en devient le premier président. Il quitte volontairement le pouvoir le 31 décembre 1980 et laisse la place à son Premier ministre, Abdou Diouf.
  - |
    Poète et agrégé de grammaire, Senghor a animé avec Aimé Césaire et Léon-Gontran Damas le mouvement de la négritude. Son premier recueil, Chants d'ombre, date de 1945. Élu à l'Académie française en 1983, il meurt en Normandie en 2001.
  - |
    Aimé Césaire, auteur du Cahier d'un retour au pays natal, a été maire de Fort-de-France de 1945 à 2001. Député de la Martinique, il fut le rapporteur de la loi de départementalisation de 1946.
  answers:
  - q: Comment Senghor a-t-il quitté la présidence ?
    a: |
      Il s'est retiré <<de son plein gré||c:sous la contrainte>> à la fin de 1980. Abdou Diouf, <<jusque-là chef de son gouvernement||u:qui allait gouverner près de vingt ans>>, lui a succédé.
  - q: Quel lien unit Senghor et Césaire ?
    a: |
      Ils ont porté ensemble le courant de la négritude, <<aux côtés de Damas||u:après s'être connus au lycée>>. Tous deux ont aussi fait de la politique, Césaire comme <<maire et député||u:élu communiste>>.
  - q: Quel est le premier recueil de Senghor ?
    a: |
      Il s'agit de <<*Chants d'ombre*||c:*Cahier d'un retour au pays natal*>>, paru en 1945. Son auteur a été élu à l'Académie française en 1983<<||u:, une première pour un Africain>>.
- sources:
  - |
    Le viaduc de Millau porte l'autoroute A75 au-dessus de la vallée du Tarn. Long de 2 460 mètres, il repose sur sept piles et culmine à 343 mètres. Conçu par l'ingénieur Michel Virlogeux et dessiné par l'architecte Norman Foster, il a été ouvert en décembre 2004 après trois ans de travaux. Son coût, d'environ 400 millions d'euros, a été supporté par le concessionnaire.
  - |
    Le viaduc de Garabit, dans le Cantal, est un ouvrage ferroviaire de 565 mètres qui enjambe la Truyère. Imaginé par Léon Boyer, il fut achevé en 1884 par l'entreprise de Gustave Eiffel.
  - |
    Inauguré en 1995, le pont de Normandie relie Le Havre à Honfleur. Sa travée centrale de 856 mètres constituait alors un record mondial pour un pont à haubans.
  answers:
  - q: Qui a conçu le viaduc de Millau ?
    a: |
      On le doit à l'ingénieur <<Michel Virlogeux||c:Léon Boyer>> et à <<l'architecte||u:l'architecte britannique>> Norman Foster.
  - q: Qui a payé le viaduc de Millau ?
    a: |
      Les quelque 400 millions d'euros ont été pris en charge par <<la société concessionnaire||c:l'État>>, <<pour un chantier qui a duré trois ans||u:qui perçoit le péage pendant 75 ans>>.
  - q: Quel record le pont de Normandie a-t-il battu ?
    a: |
      En 1995, aucun pont haubané n'avait une travée centrale aussi longue : <<856||c:565>> mètres. <<L'ouvrage joint Honfleur au Havre.||u:Il a perdu ce titre quatre ans plus tard.>>
- sources:
  - |
    Le roquefort est fabriqué exclusivement avec du lait cru de brebis de race lacaune. Il est ensemencé de Penicillium roqueforti, puis affiné au moins quatorze jours dans les caves du Combalou, que ventilent des failles naturelles appelées fleurines. En 1925, il devient le premier fromage protégé par une appellation d'origine.
  - |
    Le comté, fromage à pâte pressée cuite du massif du Jura, bénéficie d'une appellation depuis 1958. Il faut environ 400 litres de lait de vache pour une meule de 40 kilos, affinée quatre mois au minimum. C'est la première appellation fromagère française en tonnage.
  - |
    Le bleu des Causses, au lait de vache, mûrit lui aussi dans des caves naturelles. Sa zone de production couvre notamment une partie de l'Aveyron et de la Lozère.
  answers:
  - q: Avec quel lait fait-on le roquefort ?
    a: |
      Uniquement avec du lait cru de <<brebis||c:vache>>, <<issu de la race lacaune||u:collecté de décembre à juillet>>.
  - q: Que sont les fleurines ?
    a: |
      Ce sont des fissures naturelles <<qui aèrent||u:qui maintiennent à 10 °C>> les caves du Combalou, où le roquefort séjourne <<deux semaines||c:quatre mois>> au minimum.
  - q: Qu'est-ce qui distingue le comté parmi les appellations ?
    a: |
      C'est l'appellation fromagère française <<la plus produite||c:la plus ancienne||u:la plus exportée>>. Chaque meule demande environ 400 litres de lait <<de vache||u:de montbéliarde>>.
- sources:
  - |
    Accord de télétravail de la société Ormevia

    Les salariés ayant six mois d'ancienneté peuvent télétravailler deux jours par semaine, avec l'accord de leur responsable. Les alternants sont limités à un jour et les stagiaires n'y ont pas droit. Le mardi est un jour de présence obligatoire. Une indemnité de 2,50 € est versée par jour télétravaillé, dans la limite de 20 € par mois. Les jours non pris ne se reportent pas. Le télétravail depuis l'étranger exige une autorisation écrite de la DRH.
  answers:
  - q: Bonjour, j'ai télétravaillé six jours ce mois-ci. Combien vais-je toucher ?
    a: |
      <<n:Bonjour !>> Vous recevrez <<15 €||c:20 €>>, <<à raison de 2,50 € par jour||u:versés avec la paie du mois suivant>>.
  - q: Je suis alternant, ai-je droit au télétravail ?
    a: |
      Oui, à hauteur <<d'un jour||c:de deux jours>> par semaine, mais pas le mardi, <<où la présence est obligatoire||u:réservé aux réunions d'équipe>>. <<n:N'hésitez pas si vous avez d'autres questions.>>
  - q: Puis-je travailler depuis l'Espagne ?
    a: |
      Il vous faut pour cela <<l'accord écrit de la DRH||u:l'accord écrit de la DRH, demandé un mois à l'avance>>. <<n:Voulez-vous que je vous aide à rédiger la demande ?>>
- sources:
  - |
    Mutuelle Solandre, tableau des garanties

    | Formule | Cotisation mensuelle | Lunettes (tous les 2 ans) | Ostéopathie | Chambre particulière |
    |---|---|---|---|---|
    | Base | 32 € | 100 € | Non couverte | Non couverte |
    | Confort | 54 € | 250 € | 3 séances par an | 45 € par nuit |
    | Intégrale | 81 € | 420 € | 5 séances par an | 80 € par nuit |

    La cotisation est offerte à partir du troisième enfant. Le changement de formule prend effet au 1er janvier.
  answers:
  - q: Quelle est la formule la moins chère qui couvre l'ostéopathie ?
    a: |
      C'est <<Confort, à 54 €||c:Base, à 32 €>> par mois. Elle prend en charge trois séances <<chaque année||u:de 40 € chacune>>.
  - q: Combien coûte l'Intégrale sur un an ?
    a: |
      Comptez <<972 €||c:648 €>> sur douze mois. Elle comprend notamment 420 € pour <<les lunettes||u:les lentilles>> tous les deux ans. <<n:Souhaitez-vous un comparatif ?>>
  - q: Je vais être hospitalisée et j'ai la formule Base. La chambre seule est-elle remboursée ?
    a: |
      <<n:Je vous souhaite un bon rétablissement.>> <<Non, votre formule ne la couvre pas.||c:Oui, à hauteur de 45 € par nuit.>> Un changement de formule ne s'appliquerait <<qu'au 1er janvier||u:qu'après un questionnaire médical>>.
- sources:
  - |
    Gîtes du Val d'Orsenne : conditions de séjour

    Un acompte de 30 % est demandé à la réservation ; le solde est dû à l'arrivée. En cas d'annulation plus de 21 jours avant le séjour, l'acompte est restitué, moins 25 € de frais de dossier. Passé ce délai, il reste acquis. Les arrivées se font de 16 h à 19 h, les départs avant 10 h. Les chiens sont admis moyennant 6 € par nuit, sauf dans le gîte La Bergerie. Le ménage de fin de séjour est proposé à 55 €.
  answers:
  - q: J'annule un mois avant un séjour à 600 €. Que récupère-t-on ?
    a: |
      <<n:Désolé que vous deviez renoncer à ce séjour.>> Vous récupérez <<155 €||c:180 €>>, c'est-à-dire l'acompte diminué des frais de dossier<<||u:, sous dix jours ouvrés>>.
  - q: Puis-je venir avec mon chien ?
    a: |
      Oui, <<dans tous les gîtes sauf La Bergerie||c:mais seulement à La Bergerie>>, <<pour un supplément de 6 € la nuit||u:sur présentation de son carnet de vaccination>>.
  - q: À quelle heure peut-on arriver ?
    a: |
      L'accueil a lieu entre 16 h et 19 h. <<Le solde se règle à ce moment-là.||u:Une boîte à clés est prévue pour les retardataires.>> <<n:Bon séjour !>>
- sources:
  - |
    Notice du déshumidificateur Sécalis D20

    Le réservoir contient 4 litres. Lorsqu'il est plein, l'appareil s'arrête et le voyant orange s'allume. Un voyant bleu clignotant signale un dégivrage, qui dure une dizaine de minutes et ne demande aucune intervention. Rincez le filtre à l'eau tiède tous les quinze jours ; ne le mettez pas au lave-vaisselle. N'utilisez pas l'appareil en dessous de 5 °C. La garantie est de deux ans, portée à cinq ans pour le compresseur si le produit est enregistré dans les 30 jours.
  answers:
  - q: Le voyant bleu clignote, c'est grave ?
    a: |
      <<n:Je comprends votre inquiétude.>> Cela indique <<un dégivrage en cours||c:un réservoir plein>> : <<vous n'avez rien à faire||u:il se déclenche toutes les heures>>, et il se termine en dix minutes environ.
  - q: Comment entretenir le filtre ?
    a: |
      Passez-le sous l'eau tiède <<toutes les deux semaines||c:tous les deux mois>>. Évitez le lave-vaisselle<<||u:, qui déformerait la grille>>.
  - q: Le compresseur est-il garanti cinq ans ?
    a: |
      <<Oui, si vous avez enregistré l'appareil sous 30 jours.||c:Oui, que l'appareil soit enregistré ou non.>> La garantie de base est de deux ans<<||u:, transport compris>>.
- sources:
  - |
    Compte rendu du comité de direction de Tessandier Emballages, 12 mars

    Le chiffre d'affaires de février atteint 1,9 M€, contre 2,2 M€ prévus. L'usine de Roanne a été arrêtée quatre jours. Le remplacement du logiciel de paie, piloté par Inès Marchadour, est repoussé de juin à septembre. Le comité approuve l'embauche de deux techniciens de maintenance. L'ouverture d'un dépôt en Belgique reste à l'étude : Paul Vernhes présentera un chiffrage le 9 avril.
  answers:
  - q: Comment s'est passé le mois de février ?
    a: |
      Les ventes sont inférieures de <<300 000 €||c:200 000 €>> à la prévision. <<Le compte rendu signale aussi||u:Cet écart s'explique par>> un arrêt de quatre jours à Roanne.
  - q: Le dépôt belge est-il décidé ?
    a: |
      Pas encore. <<Paul Vernhes||c:Inès Marchadour>> doit en présenter le coût le 9 avril, <<le projet étant toujours à l'étude||u:date à laquelle le comité votera>>.
  - q: Où en est le logiciel de paie ?
    a: |
      Son remplacement est décalé à septembre, <<soit trois mois plus tard que prévu||u:en raison d'un retard de l'éditeur>>. <<n:Voulez-vous le résumé des autres points ?>>
- chat:
  - system: Tu es l'assistant de la librairie en ligne Pagelune.
  - user: Où en est ma commande PL-4821 ?
  - call: |
      get_order {"id": "PL-4821"}
    result: |
      {"status": "partially_shipped", "items": [{"title": "Atlas des phares", "price_eur": 34, "state": "shipped", "estimated_delivery": "2025-05-14"}, {"title": "Soupes d'hiver", "price_eur": 18, "state": "backordered", "estimated_delivery": null}], "shipping_eur": 3, "delivery_mode": "pickup_point"}
  answers:
  - a: |
      <<n:Merci de votre patience.>> *Atlas des phares* est parti et devrait arriver le 14 mai <<en point relais||c:à votre domicile>>. L'autre livre est en attente de réassort, <<sans date annoncée||u:car l'éditeur le réimprime>>.
  - q: Quel est le total de la commande PL-4821 ?
    a: |
      Elle s'élève à <<55 €||c:52 €>>, port compris<<||u:, réglés par carte bancaire>>. <<n:Puis-je vous aider pour autre chose ?>>
  - q: Quand recevrai-je le livre de soupes de la commande PL-4821 ?
    a: |
      <<n:Je suis navré de cette attente.>> <<Aucune date n'est indiquée pour l'instant||c:Il est annoncé pour le 14 mai>>, ce titre étant en rupture. <<L'atlas, lui, a déjà été expédié.||u:Vous recevrez un SMS dès son départ.>>
- chat:
  - system: Vous assistez les patients du cabinet dentaire des Tanneurs.
  - user: Déplacez mon rendez-vous à jeudi 10 h, s'il vous plaît.
  - call: |
      reschedule {"appointment": "R-209", "slot": "jeudi 10:00"}
    result: |
      {"ok": false, "error": "slot_taken", "current": {"slot": "mardi 15:30", "dentist": "Dr Lemarquis"}, "alternatives": [{"slot": "jeudi 14:00", "dentist": "Dr Haddani"}, {"slot": "vendredi 09:15", "dentist": "Dr Lemarquis"}]}
  answers:
  - a: |
      <<Je n'ai pas pu le déplacer, ce créneau étant déjà pris.||c:C'est fait, vous êtes attendu jeudi à 10 h.>> Il reste une place jeudi à 14 h avec le Dr Haddani<<||u:, notre orthodontiste>>. <<n:Cela vous conviendrait-il ?>>
  - q: Je voudrais venir jeudi à 10 h, ou sinon garder le même dentiste un autre jour.
    a: |
      Jeudi 10 h n'est plus libre. Le Dr Lemarquis peut vous recevoir <<vendredi à 9 h 15||c:jeudi à 14 h>>. <<Votre rendez-vous de mardi reste en place.||u:Ce créneau vous est réservé pendant 24 heures.>>
  - q: Pouvez-vous me mettre jeudi à 10 h ?
    a: |
      <<n:Bonjour, et merci de votre message.>> Cet horaire est occupé<<||u: par une urgence>>, vous restez donc inscrit mardi à <<15 h 30||c:9 h 15>>.
- chat:
  - system: Assistant de la banque Crédival.
  - user: J'ai perdu ma carte, bloquez-la.
  - call: |
      block_card {"last4": "7712", "reason": "lost"}
    result: |
      {"blocked": true, "replacement": {"ordered": true, "delivery_business_days": 5, "fee_eur": 12, "same_pin": true}, "last_transaction": {"merchant": "Boulangerie Aubrun", "amount_eur": 6.4}}
  answers:
  - a: |
      <<n:Je suis désolé de ce désagrément.>> Votre carte est bloquée et la nouvelle arrivera sous cinq jours ouvrés<<||u:, en recommandé>>. Elle est <<facturée 12 €||c:gratuite>>.
  - q: Bloquez ma carte perdue. Est-ce que mon code va changer ?
    a: |
      L'opposition est faite. Vous <<conserverez le même code||c:recevrez un nouveau code>> avec la carte de remplacement, <<qui est déjà commandée||u:à activer par un premier retrait>>.
  - q: Carte perdue, bloquez-la et dites-moi le dernier paiement.
    a: |
      C'est fait pour la carte se terminant par 7712. Le dernier paiement est de <<6,40 €||c:12 €>>, <<à la boulangerie Aubrun||u:effectué ce matin sans contact>>. <<n:Le reconnaissez-vous ?>>
