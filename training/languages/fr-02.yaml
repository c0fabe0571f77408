- sources:
  - |
    Le 8 mai 1902, une nuée ardente descendue de la montagne Pelée anéantit Saint-Pierre, alors capitale économique de la Martinique. Environ 28 000 personnes périssent en quelques minutes. Parmi les très rares survivants figurent le cordonnier Léon Compère et un prisonnier, Louis-Auguste Cyparis, protégé par les murs épais de son cachot. Le volcan donnait des signes d'activité depuis plusieurs semaines, mais la ville n'avait pas été évacuée.
  - |
    En 1976, le réveil de la Soufrière de Guadeloupe entraîne l'évacuation de plus de 70 000 habitants pendant plusieurs mois. Haroun Tazieff juge la mesure inutile, tandis que Claude Allègre redoute une éruption magmatique. Celle-ci n'aura finalement pas lieu.
  - |
    À La Réunion, le piton de la Fournaise produit surtout des coulées de lave fluide, qui restent le plus souvent dans une zone inhabitée.
  answers:
  - q: Comment Cyparis a-t-il survécu à l'éruption ?
    a: |
      Il était enfermé <<dans une cellule||u:pour une rixe dans une cellule>> dont l'épaisse maçonnerie l'a abrité. <<Il ne fut pas le seul rescapé de la ville.||c:Il fut l'unique rescapé de toute la ville.>>
  - q: Pourquoi Saint-Pierre n'a-t-elle pas été évacuée ?
    a: |
      <<Les documents n'en donnent pas la raison.||u:Les autorités tenaient à maintenir une élection.>> Ils précisent que le volcan s'agitait depuis <<des semaines||u:le 23 avril>>.
  - q: Sur quoi portait la controverse de 1976 ?
    a: |
      Sur l'évacuation décidée autour de la Soufrière : <<Tazieff la trouvait superflue, Allègre craignait le pire||c:Allègre la trouvait superflue, Tazieff craignait le pire>>. L'éruption magmatique ne s'est pas produite<<||u:, ce qui a discrédité la préfecture>>.
- sources:
  - |
    La pierre de Rosette est mise au jour en juillet 1799 par des soldats français, dans le delta du Nil. Elle porte un décret de 196 avant notre ère en l'honneur de Ptolémée V, gravé en trois écritures : hiéroglyphique, démotique et grecque. Cédée aux Britanniques en 1801, elle est exposée au British Museum depuis 1802.
  - |
    Jean-François Champollion, né à Figeac en 1790, expose le principe de son déchiffrement en 1822 dans la Lettre à M. Dacier. Il travaille sur des copies et s'appuie sur sa connaissance du copte. Avant lui, l'Anglais Thomas Young avait identifié quelques signes du nom de Ptolémée. Champollion ne se rend en Égypte qu'en 1828.
  - |
    Son frère aîné, Jacques-Joseph Champollion-Figeac, bibliothécaire, publia sa Grammaire égyptienne après sa mort, survenue en 1832.
  answers:
  - q: Qu'y a-t-il d'écrit sur la pierre de Rosette ?
    a: |
      Un décret <<rendant hommage à Ptolémée V||u:accordant des exemptions fiscales aux temples>>. Le texte figure en hiéroglyphes, en <<démotique||c:copte>> et en grec.
  - q: Champollion a-t-il déchiffré les hiéroglyphes en Égypte ?
    a: |
      Non, son voyage date de 1828, <<six ans après||c:six ans avant>> la *Lettre à M. Dacier*. Il s'est servi de copies et de sa maîtrise <<du copte||u:du copte et de l'hébreu>>.
  - q: Où se trouve la pierre aujourd'hui ?
    a: |
      Elle est visible au British Museum<<||u:, bien que l'Égypte en réclame la restitution>>. Des militaires français l'avaient trouvée en 1799 <<dans le delta du Nil||u:en consolidant un fort>>.
- sources:
  - |
    La France remporte sa première Coupe du monde de football le 12 juillet 1998, en battant le Brésil 3 à 0 au Stade de France. Zinédine Zidane marque deux fois de la tête en première période et Emmanuel Petit conclut dans les arrêts de jeu. Suspendu, Laurent Blanc ne dispute pas la finale. Le sélectionneur est Aimé Jacquet et le capitaine Didier Deschamps.
  - |
    Vingt ans plus tard, à Moscou, les Bleus dominent la Croatie 4 à 2. Didier Deschamps devient le troisième homme sacré comme joueur puis comme entraîneur, après Mário Zagallo et Franz Beckenbauer. Le Croate Luka Modrić est désigné meilleur joueur du tournoi, Kylian Mbappé meilleur jeune.
  - |
    En finale de l'Euro 2000, la France bat l'Italie grâce à un but en or de David Trezeguet.
  answers:
  - q: Qui a marqué en finale en 1998 ?
    a: |
      Zidane a signé un doublé <<de la tête||u:sur deux corners>> avant la pause, puis <<Petit||c:Blanc>> a inscrit le troisième but dans le temps additionnel.
  - q: Qu'a de particulier le palmarès de Deschamps ?
    a: |
      Il a été champion du monde en tant que capitaine en 1998, puis comme entraîneur en 2018. <<Seuls deux hommes avaient||c:Personne n'avait>> réussi ce doublé joueur-entraîneur avant lui<<||u:, ce qui lui a valu un trophée de la FIFA>>.
  - q: Pourquoi Laurent Blanc n'a-t-il pas joué la finale ?
    a: |
      Il <<purgeait une suspension||u:avait été expulsé contre la Croatie>>. Cela n'a pas empêché la France de s'imposer 3-0 <<face au Brésil||u:devant 80 000 spectateurs>>.
- sources:
  - |
    Le Conseil fédéral, gouvernement de la Suisse, compte sept membres élus pour quatre ans par l'Assemblée fédérale. L'un d'eux exerce pendant un an la présidence de la Confédération, sans pouvoir supérieur à celui de ses collègues. Les décisions sont prises et défendues collégialement.
  - |
    Une initiative populaire permet de proposer une révision de la Constitution ; elle doit réunir 100 000 signatures en dix-huit mois. Pour être adoptée, il lui faut la double majorité du peuple et des cantons. Le référendum facultatif, dirigé contre une loi, demande 50 000 signatures en cent jours, et la majorité du peuple suffit.
  - |
    Les Suissesses ont obtenu le droit de vote au niveau fédéral en 1971. Le canton d'Appenzell Rhodes-Intérieures ne le leur a accordé qu'en 1990, contraint par le Tribunal fédéral.
  answers:
  - q: Combien de signatures faut-il pour contester une loi en Suisse ?
    a: |
      Il en faut <<50 000||c:100 000>>, recueillies en cent jours. Lors du scrutin, <<seule compte la majorité populaire||u:la participation doit atteindre 40 %>>.
  - q: Quel est le rôle du président de la Confédération ?
    a: |
      C'est l'un des sept conseillers fédéraux, en fonction pour <<une année||c:quatre années>>. Il n'a pas plus de pouvoir que les autres, <<le gouvernement décidant de manière collégiale||u:mais il reçoit les chefs d'État étrangers>>.
  - q: Depuis quand les femmes votent-elles en Suisse ?
    a: |
      Depuis 1971 à l'échelon fédéral<<||u:, à la suite d'une votation acceptée à 66 %>>. En Appenzell Rhodes-Intérieures, elles ont attendu 1990 et <<une décision de justice||u:la plainte d'une habitante>>.
- sources:
  - |
    Le paludisme est dû à des parasites du genre Plasmodium, transmis par la piqûre de moustiques anophèles femelles, actifs surtout la nuit. Des cinq espèces qui infectent l'être humain, P. falciparum est la plus meurtrière. Les premiers symptômes, fièvre, frissons et maux de tête, surviennent en général dix à quinze jours après la piqûre.
  - |
    Le médecin militaire Alphonse Laveran observe le parasite en 1880 à Constantine. En 1897, Ronald Ross démontre en Inde le rôle du moustique. L'artémisinine, tirée de l'armoise annuelle, est isolée en 1972 par l'équipe de Tu Youyou.
  - |
    La dengue est une infection virale propagée par les moustiques Aedes, qui piquent principalement le jour. Il n'en existe pas de traitement spécifique. Une seconde infection expose davantage à une forme grave que la première.
  answers:
  - q: Le paludisme et la dengue ont-ils la même cause ?
    a: |
      Non : le paludisme vient d'un <<parasite||c:virus>> véhiculé par les anophèles, la dengue d'un virus porté par les *Aedes*. Ces derniers piquent surtout <<en journée||u:près des eaux stagnantes>>.
  - q: Qui a découvert le parasite du paludisme ?
    a: |
      <<Alphonse Laveran||c:Ronald Ross>> l'a observé à Constantine en 1880, <<alors qu'il était médecin dans l'armée||u:ce qui lui a valu le prix Nobel>>.
  - q: Quand les symptômes du paludisme apparaissent-ils ?
    a: |
      <<Le plus souvent||u:Chez tous les malades,>> entre dix et quinze jours après la piqûre. Ils comprennent de la fièvre, des frissons et des <<céphalées||u:vomissements>>.
- sources:
  - |
    Le 28 décembre 1895, les frères Lumière organisent leur première projection publique payante au Salon indien du Grand Café, à Paris. Trente-trois spectateurs, qui ont payé un franc chacun, voient dix films de moins d'une minute, dont La Sortie de l'usine Lumière à Lyon. Contrairement à une idée répandue, L'Arrivée d'un train en gare de La Ciotat n'était pas au programme.
  - |
    Prestidigitateur et directeur du théâtre Robert-Houdin, Georges Méliès bâtit un studio vitré à Montreuil en 1897. Il y tourne Le Voyage dans la Lune en 1902. Ruiné, il tient à partir de 1925 une boutique de jouets à la gare Montparnasse.
  - |
    Secrétaire chez Gaumont, Alice Guy est considérée comme la première réalisatrice. Elle fonde en 1910 aux États-Unis sa propre société, la Solax.
  answers:
  - q: Qu'a-t-on projeté lors de la première séance des frères Lumière ?
    a: |
      Dix films très courts, parmi lesquels <<*La Sortie de l'usine Lumière à Lyon*||c:*L'Arrivée d'un train en gare de La Ciotat*||u:*L'Arroseur arrosé*>>. La salle comptait trente-trois personnes, <<à un franc la place||u:dont Georges Méliès>>.
  - q: Qu'est devenu Méliès ?
    a: |
      Après avoir perdu sa fortune<<||u: à cause du piratage de ses films>>, il a vendu des jouets <<à la gare Montparnasse||c:dans son studio de Montreuil>> à compter de 1925.
  - q: Qui est Alice Guy ?
    a: |
      Cette ancienne secrétaire de Gaumont passe pour la première femme cinéaste. Elle a <<créé la Solax aux États-Unis en 1910||u:tourné près de mille films avant 1920>>.
- sources:
  - |
    Avec un peu plus de 1 000 kilomètres, la Loire est le plus long fleuve entièrement français. Elle naît au mont Gerbier-de-Jonc, en Ardèche, traverse Orléans, Tours et Nantes, et rejoint l'Atlantique à Saint-Nazaire. Son régime est très irrégulier : les crues de 1846, 1856 et 1866 ont rompu les levées en de nombreux points.
  - |
    Le Loir, long d'environ 317 kilomètres, arrose Châteaudun, Vendôme et La Flèche. Il se jette dans la Sarthe au nord d'Angers. Quant au Loiret, il ne mesure qu'une douzaine de kilomètres : c'est une résurgence de la Loire.
  - |
    Né dans un glacier suisse, le Rhône parcourt 812 kilomètres et traverse le Léman. Il a le débit le plus élevé des fleuves français et se termine par un delta, la Camargue.
  answers:
  - q: Où se jette le Loir ?
    a: |
      Il rejoint <<la Sarthe, au nord d'Angers||c:l'Atlantique, à Saint-Nazaire>>, après être passé par Châteaudun, Vendôme et <<La Flèche||u:Le Lude>>.
  - q: La Loire est-elle le fleuve le plus puissant de France ?
    a: |
      Non, c'est le Rhône qui a le plus fort débit<<||u:, grâce à la fonte des neiges alpines>>. La Loire est en revanche <<plus longue que lui||u:plus poissonneuse que lui>>, avec un cours qui dépasse 1 000 km.
  - q: Quelles grandes crues la Loire a-t-elle connues ?
    a: |
      Le texte en cite trois, en 1846, 1856 et 1866. Elles ont <<fait céder les digues en bien des endroits||u:fait plusieurs centaines de victimes>><<||u: et conduit à aménager des déversoirs>>.
- sources:
  - |
    Une étude menée par l'institut Varenne auprès de 4 300 lycéens relève que ceux qui dorment moins de sept heures ont une moyenne inférieure de 1,2 point à celle de leurs camarades. Les durées de sommeil ont été déclarées par les élèves eux-mêmes. « Nous observons une association, pas un lien de cause à effet », prévient la coordinatrice, Hélène Sauvageot. Les résultats n'ont pas encore été relus par des pairs.
  - |
    Depuis la rentrée, trois lycées de l'agglomération de Montclair font commencer les cours à 9 heures au lieu de 8. Les retards y ont diminué d'un quart au premier trimestre. L'effet sur les notes sera évalué en juin. Des parents se plaignent de journées qui s'achèvent désormais à 18 heures, trop tard pour les cars scolaires.
  answers:
  - q: Le manque de sommeil fait-il baisser les notes ?
    a: |
      L'étude <<constate une corrélation sans établir de causalité||c:démontre une causalité et pas une simple corrélation>> : sous sept heures de sommeil, la moyenne est plus basse de 1,2 point<<||u:, surtout en mathématiques>>.
  - q: Quel est le bilan du début des cours à 9 heures ?
    a: |
      Les retards ont reculé de 25 % dans les trois établissements. <<Pour les notes, il faudra attendre juin.||u:Les élèves sont aussi plus attentifs en classe.>> <<Certains parents déplorent||u:La plupart des parents déplorent>> une sortie trop tardive.
  - q: Quelles sont les limites de l'étude ?
    a: |
      Le sommeil a été <<rapporté par les lycéens||c:mesuré par des capteurs>>, et <<la relecture par des pairs n'a pas encore eu lieu||u:le milieu social n'a pas été pris en compte>>.
- sources:
  - |
    En 1898, Pierre et Marie Curie annoncent la découverte de deux éléments extraits de la pechblende : le polonium en juillet, nommé en hommage au pays natal de Marie, puis le radium en décembre. Ils partagent le prix Nobel de physique de 1903 avec Henri Becquerel. Veuve en 1906, Marie Curie reçoit seule celui de chimie en 1911. Pendant la Grande Guerre, elle équipe des voitures de radiologie pour le front.
  - |
    Irène Joliot-Curie, leur fille aînée, découvre la radioactivité artificielle en 1934 avec son mari Frédéric Joliot. Le couple obtient le Nobel de chimie l'année suivante. En 1936, Irène devient sous-secrétaire d'État à la Recherche scientifique. Sa sœur Ève, pianiste et journaliste, publie en 1938 une biographie de leur mère qui est traduite dans de nombreuses langues.
  answers:
  - q: Quels prix Nobel Marie Curie a-t-elle reçus ?
    a: |
      Celui de physique en 1903, avec son mari et <<Henri Becquerel||c:Frédéric Joliot>>, puis celui de chimie en 1911. <<Le second lui a été décerné à elle seule.||u:Elle est la première femme à avoir été primée.>>
  - q: Qui a découvert la radioactivité artificielle ?
    a: |
      <<Irène Joliot-Curie et son époux||c:Marie Curie et son époux>>, en 1934<<||u:, en bombardant de l'aluminium>>. Un Nobel de chimie a suivi en 1935.
  - q: D'où vient le nom du polonium ?
    a: |
      Il honore le pays où Marie Curie est née<<||u:, alors sous domination russe>>. Cet élément a été annoncé quelques mois <<avant||c:après>> le radium.
- sources:
  - |
    Bâtie de 1887 à 1889 pour l'Exposition universelle, la tour Eiffel est née d'un projet des ingénieurs Maurice Koechlin et Émile Nouguier, retouché par l'architecte Stephen Sauvestre. Elle est faite de fer puddlé. La concession de Gustave Eiffel ne courait que sur vingt ans, mais l'intérêt de la tour pour la télégraphie sans fil assura son maintien. Elle resta la plus haute construction du monde jusqu'en 1930.
  - |
    Dès février 1887, des artistes, dont Guy de Maupassant et Charles Gounod, publient dans Le Temps une protestation contre le chantier.
  - |
    La tour métallique de Fourvière, à Lyon, mesure près de 86 mètres. Inaugurée en 1894, elle ressemble au dernier étage de la tour parisienne, sans qu'Eiffel y ait pris part. Elle sert aujourd'hui de relais de télécommunications.
  answers:
  - q: Pourquoi la tour Eiffel n'a-t-elle pas été démontée ?
    a: |
      Elle a dû sa survie à <<son utilité pour la télégraphie sans fil||u:son succès auprès des touristes étrangers>>, alors que la concession était limitée à <<vingt||c:trente>> ans.
  - q: Eiffel a-t-il construit la tour de Fourvière ?
    a: |
      <<Non, il n'y a pas participé||c:Oui, il en a dirigé le chantier>>. Cette tour lyonnaise de 1894 <<fait désormais office de relais||u:abritait autrefois un restaurant>>.
  - q: Jusqu'à quand la tour Eiffel a-t-elle été la plus haute du monde ?
    a: |
      Jusqu'en 1930, <<soit une quarantaine d'années après son achèvement||u:date à laquelle le Chrysler Building l'a dépassée>>.
- sources:
  - |
    Dans une colonie d'abeilles domestiques, la reine est normalement la seule à pondre, jusqu'à 2 000 œufs par jour au printemps. Les œufs fécondés donnent des femelles, les autres des mâles. Une ouvrière d'été vit environ six semaines, une ouvrière d'hiver plusieurs mois, et la reine jusqu'à cinq ans.
  - |
    Karl von Frisch a montré que les butineuses indiquent une source de nourriture par une danse. L'angle du parcours avec la verticale donne la direction par rapport au soleil ; la durée du frétillement renseigne sur la distance.
  - |
    Le frelon asiatique, repéré dans le Lot-et-Garonne en 2004, serait arrivé avec des poteries importées de Chine. Il capture les butineuses en vol stationnaire devant la ruche. Le frelon européen, plus gros, exerce une prédation bien moindre sur les colonies.
  answers:
  - q: Comment les abeilles indiquent-elles la distance d'une fleur ?
    a: |
      Par <<la durée du frétillement||c:l'angle du parcours>> au cours de leur danse, comme l'a établi Karl von Frisch<<||u: dans les années 1940>>.
  - q: Comment le frelon asiatique est-il arrivé en France ?
    a: |
      <<On suppose qu'il a voyagé||u:Il est prouvé qu'il a voyagé>> avec des poteries chinoises. Il a été signalé en 2004 dans le Lot-et-Garonne<<||u: et a gagné depuis tout le pays>>.
  - q: Combien de temps vit une abeille ?
    a: |
      Une ouvrière vit à peu près six semaines <<en été||c:en hiver>>. La reine peut atteindre cinq ans<<||u: parce qu'elle est nourrie de gelée royale>>.
- sources:
  - |
    Le capitaine Alfred Dreyfus est condamné en décembre 1894 pour avoir livré des documents à l'Allemagne, puis déporté à l'île du Diable. En 1896, le lieutenant-colonel Picquart découvre que le bordereau incriminé est de la main du commandant Esterhazy. Celui-ci est pourtant acquitté le 11 janvier 1898.
  - |
    Deux jours plus tard, Émile Zola publie « J'accuse…! » dans L'Aurore, sous la forme d'une lettre au président Félix Faure. Le titre est de Georges Clemenceau. Condamné à un an de prison pour diffamation, l'écrivain s'exile en Angleterre.
  - |
    Rejugé à Rennes en 1899, Dreyfus est de nouveau déclaré coupable, puis gracié par le président Loubet. La Cour de cassation le réhabilite en 1906. Réintégré dans l'armée, il reçoit la Légion d'honneur et sert pendant la Première Guerre mondiale.
  answers:
  - q: Dreyfus a-t-il été innocenté à Rennes ?
    a: |
      Non, ce second procès s'est soldé par une nouvelle condamnation<<||u: à dix ans de détention>>, suivie d'une grâce de <<Loubet||c:Félix Faure>>. Sa réhabilitation date de 1906.
  - q: Qu'a coûté « J'accuse » à Zola ?
    a: |
      Une peine d'un an d'emprisonnement pour diffamation<<||u: et 3 000 francs d'amende>>. Il est alors parti <<en Angleterre||c:en Allemagne>>.
  - q: Qui était le véritable auteur du bordereau ?
    a: |
      Le commandant Esterhazy, <<comme Picquart s'en est aperçu en 1896||u:un officier alors criblé de dettes>>. Il a néanmoins été acquitté en janvier 1898, <<deux jours avant l'article de Zola||u:au terme d'un procès à huis clos>>.
- sources:
  - |
    Madagascar, séparée de l'Afrique par le canal du Mozambique, s'étend sur 587 000 km². Détachée de l'Inde il y a environ 88 millions d'années, l'île abrite une flore endémique à plus de 80 %. On y trouve six des huit espèces de baobabs et une centaine d'espèces de lémuriens. Le fossa en est le plus grand carnivore terrestre.
  - |
    Le malgache est une langue austronésienne, dont les plus proches parentes sont parlées à Bornéo. Il a emprunté des mots aux langues bantoues, à l'arabe et au français, avec lequel il partage le statut de langue officielle.
  - |
    La vanille, originaire du Mexique, est cultivée surtout dans le nord-est de l'île. Chaque fleur est pollinisée à la main, selon un procédé mis au point en 1841 à La Réunion par Edmond Albius.
  answers:
  - q: Le malgache est-il une langue africaine par son origine ?
    a: |
      Non, il appartient à la famille <<austronésienne||c:bantoue>> et se rapproche surtout de langues de Bornéo<<||u:, d'où des marins sont venus vers le Ve siècle>>.
  - q: Comment la vanille est-elle pollinisée à Madagascar ?
    a: |
      Manuellement, fleur par fleur, <<selon une méthode qui remonte à 1841||u:car l'abeille qui s'en charge est absente>>. On la doit à Edmond Albius, <<qui l'a conçue à La Réunion||u:un esclave âgé de douze ans>>.
  - q: Qu'a de remarquable la nature malgache ?
    a: |
      Plus des quatre cinquièmes de ses plantes ne poussent nulle part ailleurs. L'île compte aussi <<six||c:huit>> espèces de baobabs et une centaine d'espèces de lémuriens<<||u:, presque toutes menacées>>.
- sources:
  - |
    Le pacte civil de solidarité, créé en 1999, unit deux personnes majeures. Depuis novembre 2017, il s'enregistre en mairie ou chez un notaire, et non plus au tribunal. Sauf choix contraire, les partenaires sont soumis à la séparation des biens. Le survivant n'hérite que si un testament le prévoit ; il est alors exonéré de droits de succession. Il n'a pas droit à la pension de réversion.
  - |
    Les époux mariés sans contrat relèvent de la communauté réduite aux acquêts. Le conjoint survivant est héritier de plein droit et ne paie pas de droits de succession.
  - |
    Le concubinage est une union de fait. Le concubin gratifié par testament est taxé à 60 %, comme une personne étrangère à la famille. Aucune formalité n'est requise pour y mettre fin.
  answers:
  - q: Mon partenaire de pacs héritera-t-il de moi ?
    a: |
      <<Seulement si vous rédigez un testament en sa faveur.||c:Oui, de plein droit, même en l'absence de testament.>> Il ne paiera alors aucun droit de succession<<||u: et pourra rester un an dans le logement>>.
  - q: Où enregistre-t-on un pacs ?
    a: |
      <<À la mairie||c:Au tribunal>> ou devant notaire, <<et ce depuis novembre 2017||u:la démarche étant gratuite dans le premier cas>>.
  - q: Quel est le régime des biens par défaut ?
    a: |
      Pour un pacs, c'est la séparation des biens ; pour un mariage sans contrat, la communauté réduite aux acquêts. <<Les partenaires pacsés peuvent toutefois faire un autre choix.||u:Les époux peuvent toutefois en changer après deux ans.>>
- sources:
  - |
    Maurice Ravel compose le Boléro en 1928 à la demande de la danseuse Ida Rubinstein, qui le crée le 22 novembre à l'Opéra de Paris. L'œuvre répète deux thèmes sur un rythme immuable de caisse claire, dans un long crescendo d'un quart d'heure. La flûte expose la mélodie la première. Ravel avait d'abord songé à orchestrer des pièces d'Albéniz.
  - |
    Le Sacre du printemps d'Igor Stravinsky, chorégraphié par Nijinski pour les Ballets russes, déclenche un chahut lors de sa création au théâtre des Champs-Élysées, le 29 mai 1913. Pierre Monteux dirige l'orchestre jusqu'au bout. Donnée en concert l'année suivante, la partition triomphe.
  - |
    Le boléro cubain, chanson sentimentale à deux temps née à Santiago à la fin du XIXe siècle, se distingue de la danse espagnole à trois temps.
  answers:
  - q: Pour qui Ravel a-t-il écrit le Boléro ?
    a: |
      Pour <<la danseuse||u:son amie et mécène>> Ida Rubinstein, qui l'a interprété en 1928 <<à l'Opéra de Paris||c:au théâtre des Champs-Élysées>>.
  - q: Comment est construit le Boléro de Ravel ?
    a: |
      Deux thèmes reviennent sans cesse sur un rythme fixe de caisse claire<<||u:, répété 169 fois>>, tandis que le volume monte pendant une quinzaine de minutes. C'est <<la flûte||c:la clarinette>> qui lance la mélodie.
  - q: Comment le Sacre du printemps a-t-il été accueilli ?
    a: |
      La première de 1913 a provoqué un tumulte, <<sans que le chef cesse de diriger||u:au point que la police est intervenue>>. L'œuvre a connu un grand succès en concert <<dès 1914||u:à Londres>>.
- sources:
  - |
    Le tunnel sous la Manche mesure 50,5 kilomètres, dont près de 38 sous la mer. Il comprend deux galeries ferroviaires et une galerie de service, creusées pour l'essentiel dans la craie bleue. Les équipes française et britannique ont fait leur jonction le 1er décembre 1990. François Mitterrand et Élisabeth II l'ont inauguré le 6 mai 1994. Le financement a été entièrement privé.
  - |
    Au Japon, le tunnel du Seikan relie Honshu à Hokkaido depuis 1988. Il est long de 53,9 kilomètres, mais sa partie sous-marine n'en fait que 23,3.
  - |
    Ouvert en 2016, le tunnel de base du Saint-Gothard est, avec 57 kilomètres, le plus long tunnel ferroviaire du monde. Il a été percé pour reporter sur le rail une partie des camions qui traversent les Alpes suisses.
  answers:
  - q: Le tunnel sous la Manche est-il le plus long du monde ?
    a: |
      Non, le Saint-Gothard et le Seikan le dépassent. Sa section sous-marine est cependant <<plus longue||c:plus courte||u:plus profonde>> que celle du tunnel japonais.
  - q: Comment le tunnel sous la Manche a-t-il été financé ?
    a: |
      Par des fonds exclusivement privés<<||u:, comme l'exigeait Margaret Thatcher>>. Il a été inauguré en <<mai 1994||c:décembre 1990>>.
  - q: Pourquoi avoir creusé le tunnel de base du Gothard ?
    a: |
      L'objectif était de transférer vers le train une part du trafic de poids lourds transalpin. <<L'ouvrage, long de 57 km, a ouvert en 2016.||u:Leur nombre a nettement baissé depuis 2016.>>
- sources:
  - |
    Le port de Kerlavan a enregistré 11 400 tonnes de poisson sous criée l'an dernier, soit 9 % de moins que l'année précédente. Le chiffre d'affaires s'est maintenu à 46 millions d'euros grâce à la hausse des prix. La lotte reste la première espèce en tonnage, et la langoustine la première en valeur. Sept chalutiers ont quitté la flotte.
  - |
    Le directeur de la criée, Yann Le Dréau, espère lancer la vente à distance à l'automne, si le département confirme sa subvention de 300 000 euros. Les mareyeurs sont partagés sur ce projet.
  - |
    Le port de plaisance de Kerlavan, géré séparément par la commune, compte 640 anneaux. Il faut patienter en moyenne quatre ans pour y obtenir une place, et les tarifs augmenteront de 3 % en janvier.
  answers:
  - q: Comment s'est passée l'année à la criée de Kerlavan ?
    a: |
      Les volumes ont baissé de <<9 %||c:3 %>><<||u: en raison des tempêtes hivernales>>, mais des prix plus élevés ont permis de garder 46 millions d'euros de recettes.
  - q: Quelle espèce rapporte le plus ?
    a: |
      C'est <<la langoustine||c:la lotte>> qui arrive en tête en valeur<<||u:, avec près du tiers des ventes>>.
  - q: La vente à distance va-t-elle voir le jour ?
    a: |
      Le directeur <<la souhaite pour l'automne, sous réserve d'une aide du département||c:la lancera à l'automne, l'aide du département étant acquise>>. Les mareyeurs <<sont divisés||u:craignent une hausse des cours>>.
- sources:
  - |
    Le système métrique naît de la Révolution. En 1791, le mètre est défini comme la dix-millionième partie du quart du méridien terrestre. De 1792 à 1798, Delambre et Méchain mesurent l'arc qui va de Dunkerque à Barcelone : le premier se charge de la partie nord, jusqu'à Rodez, le second de la partie sud. Méchain constate une anomalie dans ses relevés, qu'il dissimule. Le système ne devient obligatoire en France qu'en 1840.
  - |
    La Convention du Mètre, signée en 1875 par dix-sept États, crée le Bureau international des poids et mesures, installé à Sèvres. Depuis 1983, le mètre est défini à partir de la vitesse de la lumière. Le kilogramme, longtemps représenté par un cylindre de platine iridié, repose depuis 2019 sur la constante de Planck.
  answers:
  - q: Comment le mètre est-il défini aujourd'hui ?
    a: |
      Il se fonde depuis 1983 sur <<la vitesse de la lumière||c:la constante de Planck>>. À l'origine, on le tirait <<de la longueur du méridien||u:du méridien, jugé plus neutre qu'un pendule>>.
  - q: Qui a mesuré le méridien ?
    a: |
      Delambre et Méchain, entre 1792 et 1798. <<Méchain||c:Delambre>>, responsable du tronçon sud, a caché une incohérence dans ses mesures<<||u:, ce qui l'a tourmenté jusqu'à sa mort>>.
  - q: Le système métrique s'est-il imposé tout de suite ?
    a: |
      Non, il n'est devenu obligatoire en France qu'en 1840, <<près d'un demi-siècle après la définition du mètre||u:la population restant attachée aux anciennes mesures>>.
- sources:
  - |
    Politique de déplacements du groupe Halvane

    Le train en seconde classe est la règle ; la première est autorisée au-delà de trois heures de trajet. L'hôtel est remboursé jusqu'à 140 € la nuit à Paris et 95 € ailleurs en France. Les repas sont plafonnés à 20 € le midi et 28 € le soir, alcool exclu. Les justificatifs doivent être déposés dans les 45 jours. Toute note supérieure à 800 € est validée par la direction financière.
  answers:
  - q: J'ai payé 110 € une nuit à Nantes. Suis-je remboursé en entier ?
    a: |
      Non, le plafond hors de Paris étant de 95 €, <<15 €||c:25 €>> ne sont pas couverts<<||u:, sauf dérogation de votre responsable>>. <<n:Désolé pour la mauvaise nouvelle.>>
  - q: Puis-je voyager en première pour un trajet de quatre heures ?
    a: |
      <<Oui, puisqu'il dépasse trois heures.||c:Non, il faudrait dépasser cinq heures.>> Pensez à remettre votre justificatif sous 45 jours<<||u:, au format PDF>>. <<n:Bon voyage !>>
  - q: Quel est le budget repas pour une journée ?
    a: |
      Jusqu'à 48 € pour le déjeuner et le dîner réunis, <<hors boissons alcoolisées||u:hors pourboires>>.
- sources:
  - |
    Piscine Aqualys, tarifs et horaires

    | Billet | Résidents | Non-résidents |
    |---|---|---|
    | Adulte | 4,20 € | 5,80 € |
    | Enfant de 4 à 15 ans | 2,60 € | 3,50 € |
    | Carte de 10 entrées adulte | 35 € | 49 € |

    Gratuit avant 4 ans. Ouvert du mardi au dimanche de 10 h à 19 h, nocturne le jeudi jusqu'à 21 h 30. Bonnet obligatoire. Les moins de 10 ans doivent être accompagnés d'un adulte.
  answers:
  - q: Combien pour deux adultes et un enfant de 8 ans, non-résidents ?
    a: |
      <<n:Bonjour et bienvenue !>> Cela fera <<15,10 €||c:11 €>>. Prévoyez des bonnets, <<car ils sont exigés||u:ou achetez-les à l'accueil>>.
  - q: La carte est-elle intéressante pour un résident ?
    a: |
      Oui, dix entrées vous reviennent à 35 € au lieu de 42 €, soit <<7 €||c:9 €>> d'économie.<<||u: Elle est valable un an.>>
  - q: Peut-on nager le soir ?
    a: |
      La piscine reste ouverte jusqu'à 21 h 30 le <<jeudi||c:mardi>><<||u:, sauf pendant les vacances scolaires>>. Les autres jours d'ouverture, elle ferme à 19 h.
- sources:
  - |
    Rapport d'incident, plateforme Nuvélia

    Le 4 octobre, de 9 h 12 à 10 h 47, environ 18 % des clients n'ont pas pu se connecter. Un certificat expiré sur l'un des serveurs d'authentification en est la cause. L'alerte d'expiration avait été envoyée à une adresse qui n'était plus relevée. Aucune donnée n'a été perdue. Le renouvellement sera automatisé d'ici au 30 novembre. Les clients de l'offre Entreprise touchés par la panne recevront un avoir de 5 % sur la facture d'octobre.
  answers:
  - q: Que s'est-il passé le 4 octobre ?
    a: |
      <<n:Nous sommes désolés pour la gêne occasionnée.>> Un certificat arrivé à expiration a bloqué la connexion <<d'environ 18 % des clients||c:de l'ensemble des clients>> pendant 1 h 35. Aucune donnée n'a été <<perdue||u:consultée par un tiers>>.
  - q: Aurai-je un dédommagement ?
    a: |
      Un avoir de 5 % est prévu <<pour les clients Entreprise concernés||u:pour tous les clients concernés>>, sur la facture <<d'octobre||c:de novembre>>. <<n:Quelle est votre offre ?>>
  - q: Pourquoi personne n'a vu l'alerte ?
    a: |
      Elle est arrivée dans une boîte que plus personne ne consultait<<||u: depuis le départ d'un ingénieur>>. Le renouvellement <<doit être automatisé d'ici fin novembre||c:a déjà été automatisé début octobre>>.
- sources:
  - |
    Règlement de la crèche Les Loupiots du Canal

    La crèche accueille les enfants de dix semaines à trois ans, de 7 h 30 à 18 h 30. Les couches et les repas sont fournis ; le lait infantile est apporté par les familles. Un médicament n'est donné que sur ordonnance. Tout retard après la fermeture est facturé 8 € par quart d'heure entamé. Les absences pour maladie sont déduites à partir du quatrième jour, sur certificat médical. L'établissement ferme trois semaines en août.
  answers:
  - q: Je suis arrivée à 18 h 50. Combien vais-je payer ?
    a: |
      <<n:Cela peut arriver à tout le monde.>> Le retard coûte <<16 €||c:8 €>>, <<deux quarts d'heure ayant été entamés||u:à régler à la directrice dès demain>>.
  - q: Que dois-je apporter ?
    a: |
      <<Le lait infantile||u:Le lait infantile et une tenue de rechange>>. La crèche se charge <<des repas et des couches||c:des repas, mais pas des couches>>.
  - q: Mon fils a été malade deux jours, est-ce déduit ?
    a: |
      <<n:J'espère qu'il va mieux.>> Non, la déduction ne commence qu'au <<quatrième||c:troisième>> jour et suppose un certificat médical<<||u: remis sous 48 heures>>.
- sources:
  - |
    Résultats trimestriels des magasins Brindille

    | Magasin | Ventes T1 | Ventes T2 | Effectif | Taux de retour |
    |---|---|---|---|---|
    | Lille | 410 k€ | 452 k€ | 11 | 4,1 % |
    | Dijon | 295 k€ | 270 k€ | 8 | 6,3 % |
    | Namur | 180 k€ | 234 k€ | 6 | 3,2 % |

    Le magasin de Namur a ouvert en novembre dernier.
  answers:
  - q: Quel magasin a le plus progressé ?
    a: |
      <<Namur||c:Lille>>, dont les ventes ont gagné 30 % d'un trimestre à l'autre, <<passant de 180 à 234 k€||u:portées par une campagne d'affichage>>.
  - q: Que dire de Dijon ?
    a: |
      C'est le seul magasin en recul, avec <<25||c:35>> k€ de moins au deuxième trimestre. Son taux de retour est aussi le plus élevé, <<à 6,3 %||u:signe d'un conseil insuffisant>>.
  - q: Combien de personnes travaillent dans les trois magasins ?
    a: |
      Elles sont 25, dont 11 <<à Lille||u:à temps partiel>>. <<n:Voulez-vous le détail des ventes par salarié ?>>
- chat:
  - system: Tu aides les voyageurs de la compagnie Ferrovia Ouest.
  - user: Mon train 8412 est-il à l'heure ?
  - call: |
      train_status {"number": "8412"}
    result: |
      {"origin": "Rennes", "destination": "Angers", "scheduled_departure": "17:05", "scheduled_arrival": "18:35", "delay_minutes": 25, "cause": null, "platform": null, "bike_spaces_left": 2}
  answers:
  - a: |
      Il a 25 minutes de retard<<||u: à cause d'une panne de signalisation>> et devrait quitter Rennes vers <<17 h 30||c:17 h 05>>. <<n:Désolé pour ce contretemps.>>
  - q: De quelle voie part le 8412 ?
    a: |
      <<La voie n'est pas encore indiquée.||u:Il partira de la voie 3.>> Sachez que le train est retardé de <<25||c:35>> minutes.
  - q: Puis-je mettre mon vélo dans le 8412 ?
    a: |
      Il reste deux emplacements pour les vélos<<||u:, en queue de train>>. <<n:Souhaitez-vous que je regarde comment en réserver un ?>>
- chat:
  - system: Vous êtes le conseiller virtuel du fournisseur d'électricité Luméor.
  - user: Pourquoi ma facture est-elle si élevée ?
  - call: |
      get_invoices {"account": "C-55102", "last": 2}
    result: |
      {"invoices": [{"month": "janvier", "kwh": 620, "total_eur": 148.3, "reading": "estimated", "status": "due", "due_date": "2025-02-15"}, {"month": "décembre", "kwh": 410, "total_eur": 103.1, "reading": "actual", "status": "paid"}]}
  answers:
  - a: |
      <<n:Je comprends votre surprise.>> Janvier est facturé sur 620 kWh, contre 410 en décembre<<||u:, car le chauffage a davantage tourné>>. Ce chiffre repose sur <<une estimation||c:un relevé réel>>.
  - q: Que me reste-t-il à payer ?
    a: |
      Vous devez <<148,30 €||c:251,40 €>> pour le 15 février. <<La facture de décembre est déjà réglée.||u:La somme sera prélevée automatiquement.>>
  - q: De combien ma facture a-t-elle augmenté ?
    a: |
      Elle a pris <<45,20 €||c:54,20 €>> en un mois, <<pour 210 kWh de plus||u:après la révision annuelle des tarifs>>. <<n:Je reste à votre disposition.>>
