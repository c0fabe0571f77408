- sources:
  - |
    Le canal de Suez est inauguré le 17 novembre 1869, après dix ans de travaux conduits par Ferdinand de Lesseps. Dépourvu d'écluses, il relie Port-Saïd à la mer Rouge. En 1875, le khédive Ismaïl, très endetté, vend ses parts au Royaume-Uni. Nasser nationalise la compagnie en juillet 1956 afin de financer le barrage d'Assouan.
  - |
    Lesseps entreprend en 1881 de percer l'isthme de Panama. La fièvre jaune, le paludisme et les glissements de terrain ont raison du chantier, et la compagnie fait faillite en 1889, ruinant quelque 85 000 épargnants. Les États-Unis reprennent les travaux en 1904 et ouvrent en 1914 un canal à écluses. Ils le rétrocèdent au Panama le 31 décembre 1999.
  - |
    Achevé en 1893, le canal de Corinthe est trop étroit pour la plupart des cargos modernes.
  answers:
  - q: Pourquoi les Français ont-ils échoué à Panama ?
    a: |
      Les maladies et <<les éboulements||u:le manque de machines>> ont eu raison des travaux. La faillite de <<1889||c:1904>> a ruiné environ 85 000 épargnants.
  - q: Pourquoi Nasser a-t-il nationalisé le canal ?
    a: |
      Il voulait payer le barrage d'Assouan<<||u:, que Washington refusait de financer>>. La décision date de <<l'été 1956||c:l'automne 1956>>.
  - q: Les deux grands canaux ont-ils des écluses ?
    a: |
      <<Celui de Panama en a, pas celui de Suez.||c:Celui de Suez en a, pas celui de Panama.>> Ils ont ouvert <<à quarante-cinq ans d'écart||u:avec des années de retard>>.
- sources:
  - |
    La couche d'ozone, située dans la stratosphère, absorbe la plus grande partie des ultraviolets nocifs. En 1974, Mario Molina et Sherwood Rowland avertissent que les chlorofluorocarbures pourraient la détruire. Un amincissement spectaculaire au-dessus de l'Antarctique est signalé en 1985 par des chercheurs britanniques.
  - |
    Signé en 1987, le protocole de Montréal organise l'abandon progressif de ces gaz. Si les politiques actuelles sont maintenues, la couche devrait retrouver son niveau de 1980 vers 2066 en Antarctique, et vers 2040 dans la majeure partie du monde. L'amendement de Kigali, adopté en 2016, vise les HFC, inoffensifs pour l'ozone mais puissants gaz à effet de serre.
  - |
    Près du sol, l'ozone est un polluant qui irrite les voies respiratoires. Il se forme par temps chaud et ensoleillé à partir d'oxydes d'azote et de composés organiques volatils.
  answers:
  - q: Quand la couche d'ozone sera-t-elle rétablie en Antarctique ?
    a: |
      Aux alentours de <<2066||c:2040>>, <<pourvu que les mesures en place soient conservées||u:le froid polaire y ralentissant la guérison>>.
  - q: Pourquoi limiter les HFC ?
    a: |
      Parce qu'ils <<contribuent fortement à l'effet de serre||c:attaquent fortement la couche d'ozone>>. Ils sont visés depuis 2016 par l'amendement de Kigali<<||u:, qui prévoit de les réduire de 80 %>>.
  - q: L'ozone est-il bon ou mauvais ?
    a: |
      Tout dépend de l'altitude : dans la stratosphère, il arrête l'essentiel des UV dangereux<<||u: et prévient ainsi la cataracte>> ; au niveau du sol, il irrite <<l'appareil respiratoire||u:les yeux et la peau>>.
- sources:
  - |
    Jean-Baptiste Poquelin, dit Molière, fonde l'Illustre Théâtre en 1643 avec Madeleine Béjart. Après la faillite de la troupe, il parcourt la province pendant treize ans et revient à Paris en 1658. Son Tartuffe, joué à Versailles en 1664, est interdit sous la pression des dévots et n'est autorisé qu'en 1669.
  - |
    Le 17 février 1673, Molière est pris d'un malaise lors de la quatrième représentation du Malade imaginaire, où il tient le rôle d'Argan. Il meurt le soir même à son domicile de la rue de Richelieu. Il est enterré de nuit.
  - |
    La Comédie-Française naît en 1680, lorsque Louis XIV ordonne la fusion des troupes de l'hôtel de Bourgogne et de l'hôtel Guénégaud. On la surnomme la maison de Molière, et celui-ci reste l'auteur qu'elle a le plus joué.
  answers:
  - q: Molière est-il mort sur scène ?
    a: |
      Non, il s'est éteint <<chez lui||u:chez lui, d'une hémorragie pulmonaire>>, le soir où il s'était senti mal en jouant <<*Le Malade imaginaire*||c:*Tartuffe*>>.
  - q: Molière a-t-il fondé la Comédie-Française ?
    a: |
      Non, elle a été créée <<sept ans après||c:sept ans avant>> sa mort, par la réunion de deux troupes voulue par Louis XIV<<||u: pour contrer les comédiens italiens>>.
  - q: Pourquoi Tartuffe a-t-il été interdit ?
    a: |
      À cause de la pression exercée par <<les dévots||u:l'archevêque de Paris et la reine mère>>. La pièce a dû attendre cinq ans son autorisation.
- sources:
  - |
    Aux Jeux d'Athènes de 1896, le premier marathon olympique, long d'environ 40 kilomètres, est gagné par le Grec Spyrídon Loúis. La distance de 42,195 kilomètres apparaît à Londres en 1908, entre le château de Windsor et le stade, et devient la norme en 1921. Les femmes ne disputent l'épreuve aux Jeux qu'à partir de 1984.
  - |
    À Rome, en 1960, l'Éthiopien Abebe Bikila s'impose pieds nus. Il conserve son titre à Tokyo quatre ans plus tard, chaussé cette fois, quelques semaines après une opération de l'appendicite.
  - |
    Alain Mimoun remporte le marathon de Melbourne en 1956, à trente-cinq ans, pour sa première course sur la distance. Il avait auparavant obtenu trois médailles d'argent olympiques, chaque fois derrière son ami Emil Zátopek, qui termine sixième ce jour-là.
  answers:
  - q: Pourquoi le marathon fait-il 42,195 km ?
    a: |
      C'était la longueur du parcours de Londres en 1908, qui partait de Windsor<<||u: à la demande de la famille royale>>. Elle s'est imposée comme règle en <<1921||c:1896>>.
  - q: Bikila courait-il toujours pieds nus ?
    a: |
      Non : il a gagné sans chaussures à <<Rome, mais chaussé à Tokyo||c:Tokyo, mais chaussé à Rome>>. Ce second titre est venu peu après une opération<<||u:, avec un record du monde à la clé>>.
  - q: Qu'a d'étonnant la victoire de Mimoun ?
    a: |
      À 35 ans, il n'avait encore jamais couru de marathon. Zátopek, qui l'avait devancé trois fois aux Jeux, a fini <<sixième||u:sixième, diminué par une hernie>>.
- sources:
  - |
    La peste noire atteint Marseille à la fin de 1347, apportée par des navires venus de la mer Noire. En cinq ans, elle tue entre le tiers et la moitié des Européens, selon les estimations. Raguse impose en 1377 un isolement de trente jours aux voyageurs provenant des zones infectées.
  - |
    En mai 1720, le Grand-Saint-Antoine, chargé d'étoffes du Levant, ramène la maladie à Marseille. La ville perd environ 40 000 de ses 90 000 habitants. Un mur de pierres sèches est élevé dans les monts de Vaucluse, sans parvenir à protéger Avignon.
  - |
    Alexandre Yersin isole le bacille à Hong Kong en 1894. Quatre ans plus tard, Paul-Louis Simond met en évidence le rôle de la puce du rat. La maladie se soigne aujourd'hui par antibiotiques.
  answers:
  - q: Qui a compris que les puces transmettent la peste ?
    a: |
      <<Paul-Louis Simond||c:Alexandre Yersin>>, en 1898<<||u:, lors d'expériences menées à Karachi>>. Le bacille avait été isolé quatre ans plus tôt.
  - q: Quel a été le bilan de la peste de 1720 à Marseille ?
    a: |
      Environ <<40 000||c:90 000>> habitants ont péri. L'épidémie était arrivée avec un navire transportant des tissus, <<le *Grand-Saint-Antoine*||u:dont la quarantaine avait été écourtée>>.
  - q: Le mur de la peste a-t-il été efficace ?
    a: |
      Il n'a pas suffi à préserver Avignon. C'était un ouvrage en pierres sèches, <<bâti dans les monts de Vaucluse||u:gardé par un millier de soldats>>.
- sources:
  - |
    La Guyane couvre environ 84 000 km², occupés à plus de 90 % par la forêt. Le Maroni la sépare du Suriname et l'Oyapock du Brésil, pays avec lequel la France a sa plus longue frontière terrestre. La plupart des habitants vivent sur le littoral. L'orpaillage clandestin pollue les rivières au mercure.
  - |
    Le site de Kourou est choisi en 1964 pour remplacer la base d'Hammaguir, en Algérie. Sa proximité avec l'équateur permet aux fusées de profiter de la rotation terrestre, et l'ouverture sur l'océan évite le survol de zones habitées. La première Ariane en décolle le 24 décembre 1979.
  - |
    Le Guyana, ancienne colonie britannique indépendante depuis 1966, a pour capitale Georgetown. C'est le seul État d'Amérique du Sud dont la langue officielle est l'anglais.
  answers:
  - q: Pourquoi lance-t-on les fusées depuis Kourou ?
    a: |
      Près de l'équateur, elles tirent parti de la rotation de la Terre. De plus, <<elles partent au-dessus de la mer, loin des populations||u:la région est à l'abri des cyclones et des séismes>>. Le site a été retenu en <<1964||c:1979>>.
  - q: Quel fleuve sépare la Guyane du Brésil ?
    a: |
      C'est <<l'Oyapock||c:le Maroni>>. Il n'y a pas de plus longue frontière terrestre française que celle avec le Brésil<<||u:, qui mesure 730 km>>.
  - q: Quels dégâts cause l'orpaillage illégal ?
    a: |
      Il contamine les cours d'eau au mercure<<||u:, ce qui intoxique les villages amérindiens>>.
- sources:
  - |
    Le festival Rives en Scène a attiré 62 000 spectateurs en quatre jours à Port-Aumel, contre 55 000 l'an passé. La soirée de samedi, interrompue par un orage, sera remboursée à moitié. Malgré cette affluence record, la directrice, Clémence Aubertin, s'attend à un déficit d'environ 120 000 euros, qu'elle attribue à la hausse des cachets. Les comptes définitifs seront connus en octobre.
  - |
    La municipalité, qui verse 200 000 euros par an, n'a pas encore dit si elle augmenterait sa subvention. L'opposition propose de ramener la manifestation à trois jours. Les hôteliers ont affiché complet tout le week-end.
  - |
    Rives en Pages, le salon du livre de la même ville, se tiendra du 14 au 16 novembre. Gratuit, il avait reçu 9 000 visiteurs lors de sa dernière édition.
  answers:
  - q: Le festival a-t-il été rentable ?
    a: |
      Sans doute pas : sa directrice prévoit une perte d'environ <<120 000||c:200 000>> euros, qu'elle impute <<à des cachets plus élevés||u:au coût de la sécurité>>.
  - q: Comment la fréquentation a-t-elle évolué ?
    a: |
      Elle a gagné <<7 000||c:9 000>> spectateurs en un an, <<atteignant un record de 62 000||u:grâce à une affiche plus internationale>>.
  - q: Le festival sera-t-il raccourci ?
    a: |
      <<C'est une proposition de l'opposition, qui suggère trois jours.||u:Oui, la prochaine édition ne durera plus que trois jours.>> La mairie ne s'est pas prononcée sur une hausse de son aide.
- sources:
  - |
    La vitamine C, ou acide ascorbique, est nécessaire à la fabrication du collagène et favorise l'absorption du fer d'origine végétale. L'être humain ne sait pas la produire. Soluble dans l'eau, elle est en partie détruite par la cuisson. Le cassis et le poivron en contiennent davantage que l'orange. Sa prise régulière n'empêche pas le rhume dans la population générale, mais pourrait en raccourcir légèrement la durée.
  - |
    En 1747, le chirurgien James Lind répartit douze marins atteints du scorbut en six groupes. Ceux qui reçoivent des oranges et des citrons se rétablissent en quelques jours. La marine britannique ne généralise le jus de citron qu'en 1795.
  - |
    La vitamine D, soluble dans les graisses, est synthétisée par la peau exposée au soleil. Sa carence provoque le rachitisme chez l'enfant.
  answers:
  - q: La vitamine C protège-t-elle du rhume ?
    a: |
      Elle ne permet pas de l'éviter dans la population générale. Prise régulièrement, elle <<l'écourte peut-être un peu||u:l'écourte à coup sûr>><<||u: en stimulant les globules blancs>>.
  - q: Qu'a montré James Lind ?
    a: |
      En testant six groupes de marins malades du <<scorbut||c:rachitisme>>, il a vu guérir rapidement ceux qui mangeaient des agrumes. La marine a attendu 1795 pour généraliser le jus de citron<<||u:, jugé trop cher>>.
  - q: L'orange est-elle la meilleure source de vitamine C ?
    a: |
      Non, le poivron et <<le cassis||u:le kiwi>> en sont plus riches. La cuisson en fait perdre <<une partie||c:la totalité>>.
- sources:
  - |
    Nommé préfet de la Seine en 1853 par Napoléon III, Georges-Eugène Haussmann perce de larges boulevards à travers le vieux Paris. Il confie l'eau et les égouts à Eugène Belgrand, les parcs à Adolphe Alphand. En 1860, l'annexion des communes voisines, dont Belleville et Montmartre, fait passer la capitale de douze à vingt arrondissements.
  - |
    Les travaux sont financés surtout par l'emprunt. Jules Ferry en dénonce la gestion dans Les Comptes fantastiques d'Haussmann, et le préfet est renvoyé en janvier 1870. La hausse des loyers a repoussé une partie des ouvriers vers la périphérie.
  - |
    Son prédécesseur Rambuteau, en fonction de 1833 à 1848, avait ouvert la rue qui porte son nom, multiplié les fontaines et développé l'éclairage au gaz. Eugène Poubelle imposera les boîtes à ordures en 1883.
  answers:
  - q: Qui s'est occupé des égouts de Paris sous Haussmann ?
    a: |
      <<Eugène Belgrand||c:Adolphe Alphand>>, également chargé de l'eau<<||u:, qu'il fit venir par aqueduc>>.
  - q: Quelles critiques les travaux ont-ils suscitées ?
    a: |
      Jules Ferry a attaqué la gestion de ces chantiers, payés surtout <<à crédit||c:par l'impôt>>. Par ailleurs, <<des ouvriers ont dû s'éloigner du centre à cause des loyers||u:on a reproché aux boulevards de faciliter la répression>>.
  - q: Depuis quand Paris a-t-il vingt arrondissements ?
    a: |
      Depuis 1860 et l'absorption de communes limitrophes comme Montmartre et <<Belleville||u:Vaugirard>>. La ville en comptait douze auparavant.
- sources:
  - |
    Le droit d'auteur naît en France du seul fait de la création, sans dépôt. Il protège la forme originale d'une œuvre, non les idées. Les droits patrimoniaux durent toute la vie de l'auteur et soixante-dix ans après sa mort. Le droit moral est perpétuel et ne peut être cédé. La courte citation est permise, à condition d'indiquer l'auteur et la source.
  - |
    Un brevet confère un monopole de vingt ans au plus sur une invention nouvelle, moyennant le paiement d'annuités. Une divulgation avant le dépôt, même par l'inventeur, détruit en principe la nouveauté.
  - |
    Une marque est enregistrée auprès de l'INPI pour dix ans et peut être renouvelée indéfiniment. Son titulaire risque la déchéance s'il ne l'exploite pas pendant cinq années consécutives sans juste motif.
  answers:
  - q: Dois-je déposer mon roman pour qu'il soit protégé ?
    a: |
      Non, la protection existe dès la création<<||u:, mais une enveloppe Soleau permet d'en prouver la date>>. Elle porte sur <<la forme de l'œuvre, pas sur ses idées||c:la forme de l'œuvre comme sur ses idées>>.
  - q: Combien de temps une marque est-elle protégée ?
    a: |
      Pendant <<dix||c:vingt>> ans, renouvelables sans limite. On <<peut la perdre||u:la perd automatiquement>> après cinq ans d'inexploitation injustifiée.
  - q: Puis-je présenter mon invention avant de la breveter ?
    a: |
      La rendre publique lui ôte en principe sa nouveauté, <<même si c'est vous qui la dévoilez||u:sauf aux États-Unis, plus tolérants>>.
- sources:
  - |
    Tintin apparaît le 10 janvier 1929 dans Le Petit Vingtième, supplément d'un quotidien bruxellois. Son auteur, Georges Remi, signe Hergé, d'après ses initiales inversées. Le capitaine Haddock entre en scène dans Le Crabe aux pinces d'or et le professeur Tournesol dans Le Trésor de Rackham le Rouge. Le vingt-quatrième album reste inachevé à la mort du dessinateur, en 1983.
  - |
    Astérix est créé en 1959 dans le premier numéro de Pilote par le scénariste René Goscinny et le dessinateur Albert Uderzo. Après le décès de Goscinny, en 1977, Uderzo poursuit seul la série, puis la confie en 2013 à Jean-Yves Ferri et Didier Conrad.
  - |
    Spirou a été imaginé en 1938 par Rob-Vel. Franquin, qui reprend le personnage en 1946, lui adjoint le Marsupilami en 1952.
  answers:
  - q: Qui a créé Spirou ?
    a: |
      <<Rob-Vel||c:Franquin>>, en 1938<<||u:, pour les éditions Dupuis>>. Le Marsupilami n'est arrivé qu'en 1952.
  - q: Qu'est devenu Astérix après la mort de Goscinny ?
    a: |
      Uderzo, <<jusque-là dessinateur||c:jusque-là scénariste>>, a continué seul<<||u:, avec un accueil critique mitigé>>. Ferri et Conrad ont pris le relais en 2013.
  - q: D'où vient le pseudonyme Hergé ?
    a: |
      Des initiales de Georges Remi, lues à l'envers. <<C'est sous ce nom qu'il a signé Tintin, lancé en 1929.||u:Il l'a d'abord utilisé dans une revue scoute, en 1924.>>
- sources:
  - |
    La mer de Glace, sur le versant nord du massif du Mont-Blanc, est le plus grand glacier de France. Au niveau de la gare du Montenvers, desservie depuis 1908 par un train à crémaillère, elle a perdu plus de cent mètres d'épaisseur depuis 1990. Sa partie basse est couverte de débris rocheux. Une grotte y est retaillée chaque année, car la glace avance.
  - |
    Le glacier d'Aletsch, en Valais, est le plus long des Alpes, avec une vingtaine de kilomètres. Son épaisseur approche 800 mètres à Concordia. Selon une simulation, il pourrait avoir presque disparu en 2100 si les émissions restent élevées.
  - |
    En juillet 1892, la rupture d'une poche d'eau dans le glacier de Tête-Rousse a fait au moins 175 morts à Saint-Gervais. Une nouvelle poche a été vidangée en 2010.
  answers:
  - q: La mer de Glace est-elle le plus long glacier des Alpes ?
    a: |
      Non, ce titre revient à celui d'Aletsch, long d'environ vingt kilomètres<<||u: et classé par l'Unesco>>. Elle est le plus grand glacier <<français||c:du Valais>>.
  - q: Le glacier d'Aletsch va-t-il disparaître ?
    a: |
      <<Une simulation juge possible sa quasi-disparition d'ici à 2100 si les émissions demeurent fortes.||u:Sa quasi-disparition d'ici à 2100 est désormais certaine, quel que soit le niveau des émissions.>>
  - q: Que s'est-il passé à Saint-Gervais en 1892 ?
    a: |
      Une poche d'eau a cédé <<dans le glacier de Tête-Rousse||c:dans la mer de Glace>><<||u: en pleine nuit>>, tuant 175 personnes au moins.
- sources:
  - |
    Le 21 novembre 1783, Pilâtre de Rozier et le marquis d'Arlandes survolent Paris pendant environ vingt-cinq minutes dans un ballon à air chaud des frères Montgolfier, papetiers à Annonay. Deux mois plus tôt, à Versailles, un mouton, un coq et un canard avaient volé devant Louis XVI et étaient revenus vivants.
  - |
    Le 1er décembre de la même année, le physicien Jacques Charles s'élève des Tuileries dans un ballon gonflé à l'hydrogène et se pose deux heures plus tard à Nesles.
  - |
    Jean-Pierre Blanchard et l'Américain John Jeffries traversent la Manche de Douvres à Guînes le 7 janvier 1785, en jetant presque tout leur chargement. En juin, Pilâtre de Rozier se tue en tentant la traversée dans l'autre sens, avec son compagnon Pierre Romain.
  answers:
  - q: Qui était à bord du vol du 21 novembre 1783 ?
    a: |
      <<Pilâtre de Rozier et le marquis d'Arlandes||c:Les deux frères Montgolfier eux-mêmes>>. Ils sont restés quelque vingt-cinq minutes au-dessus de Paris<<||u:, à près de 1 000 mètres>>.
  - q: Qu'avait de particulier le ballon de Charles ?
    a: |
      Il était rempli d'hydrogène et non d'air chaud. Son vol, <<parti des Tuileries||u:suivi par 400 000 curieux>>, a duré deux heures.
  - q: Comment est mort Pilâtre de Rozier ?
    a: |
      Il a péri en juin 1785 avec <<Pierre Romain||c:John Jeffries>>, <<en essayant de franchir la Manche||u:dans l'incendie de son ballon>>.
- sources:
  - |
    L'eau d'érable se récolte à la fin de l'hiver, lorsque des nuits de gel alternent avec des journées de dégel. Elle contient 2 à 3 % de sucre, si bien qu'il en faut environ quarante litres pour obtenir un litre de sirop. Celui-ci fonce et prend un goût plus prononcé à mesure que la saison avance. La récolte cesse à l'ouverture des bourgeons.
  - |
    Le Québec fournit près de 70 % de la production mondiale. Une réserve, entreposée notamment à Laurierville, sert à stabiliser l'offre les mauvaises années. Entre 2011 et 2012, quelque 3 000 tonnes de sirop en ont été dérobées.
  - |
    Le sirop de bouleau, produit en Alaska et en Scandinavie, demande plus de cent litres de sève par litre. Plus acide, il s'emploie surtout dans les plats salés.
  answers:
  - q: Combien de sève faut-il pour un litre de sirop d'érable ?
    a: |
      À peu près <<quarante||c:cent>> litres, <<car elle ne titre que 2 à 3 % de sucre||u:soit la récolte annuelle d'un arbre>>.
  - q: À quoi sert la réserve québécoise ?
    a: |
      À régulariser l'offre quand la récolte est mauvaise. Environ 3 000 tonnes y ont été volées en 2011 et 2012<<||u:, pour une valeur de 18 millions de dollars>>.
  - q: Pourquoi certains sirops sont-ils plus foncés ?
    a: |
      La couleur dépend du moment de la récolte : le sirop de <<fin||c:début>> de saison est plus sombre et <<plus corsé||u:plus riche en minéraux>>.
- sources:
  - |
    Le traité de Paris institue en 1951 la Communauté européenne du charbon et de l'acier, proposée l'année précédente par Robert Schuman sur une idée de Jean Monnet. Elle réunit la France, l'Allemagne de l'Ouest, l'Italie et les trois pays du Benelux. Les mêmes États signent en 1957 le traité de Rome. Le Royaume-Uni les rejoint en 1973, avec l'Irlande et le Danemark, après deux vetos du général de Gaulle.
  - |
    Le Conseil de l'Europe, fondé en 1949 et installé à Strasbourg, n'est pas une institution de l'Union. La Cour européenne des droits de l'homme en dépend.
  - |
    Le Conseil européen rassemble à Bruxelles les chefs d'État ou de gouvernement de l'Union. Il fixe les grandes orientations, mais ne vote pas les lois. Son président est élu pour deux ans et demi.
  answers:
  - q: Quelle différence entre Conseil de l'Europe et Conseil européen ?
    a: |
      Le premier, basé à Strasbourg, est extérieur à l'Union<<||u: et compte 46 membres>>. Le second réunit les dirigeants de celle-ci pour <<définir ses grandes orientations||c:adopter ses principales lois>>.
  - q: Le Royaume-Uni est-il un membre fondateur ?
    a: |
      Non, il a adhéré en <<1973||c:1957>>. De Gaulle s'y était opposé <<à deux reprises||u:par méfiance envers Washington>>.
  - q: Qui est à l'origine de la CECA ?
    a: |
      Jean Monnet en a eu l'idée et Robert Schuman l'a présentée en 1950, <<un an avant le traité de Paris||u:pour rendre toute guerre impossible>>.
- sources:
  - |
    La pieuvre commune possède trois cœurs et un sang bleu, dont l'oxygène est transporté par une protéine à base de cuivre. Les deux tiers de ses quelque 500 millions de neurones se trouvent dans ses huit bras. Elle vit un à deux ans. La femelle cesse de se nourrir pendant qu'elle veille sur ses œufs et meurt peu après l'éclosion.
  - |
    La seiche a huit bras et deux tentacules. Sa coquille interne, poreuse, lui sert à régler sa flottabilité. Elle change de couleur en une fraction de seconde, bien qu'elle semble incapable de distinguer les teintes.
  - |
    Le calmar géant peut dépasser dix mètres. Il n'a été filmé dans les profondeurs qu'en 2012, au large du Japon. Son principal prédateur est le cachalot, dont la peau porte souvent des marques de ventouses.
  answers:
  - q: Pourquoi le sang de la pieuvre est-il bleu ?
    a: |
      Le texte indique que son oxygène est véhiculé par une protéine contenant du <<cuivre||c:fer>><<||u:, plus efficace en eau froide>>.
  - q: Où sont les neurones de la pieuvre ?
    a: |
      <<Les deux tiers||c:Un tiers>> sont répartis dans les bras, <<sur un total d'environ 500 millions||u:qui peuvent ainsi repousser>>.
  - q: À quoi sert la coquille de la seiche ?
    a: |
      Cette structure interne et poreuse lui permet <<d'ajuster sa flottabilité||u:de stocker du calcium>>.
- sources:
  - |
    La reconstruction du Havre, détruit par les bombardements de septembre 1944, est confiée à Auguste Perret. Son atelier rebâtit le centre en béton armé sur une trame de 6,24 mètres, qui facilite la préfabrication. La tour de l'église Saint-Joseph atteint 107 mètres. Longtemps décrié, l'ensemble est inscrit au patrimoine mondial en 2005.
  - |
    À Marseille, Le Corbusier achève en 1952 la Cité radieuse, un immeuble sur pilotis de 337 appartements, pour la plupart en duplex. Il comprend une rue commerçante et un toit-terrasse doté d'une école maternelle. Dans sa jeunesse, l'architecte avait travaillé chez Perret.
  - |
    Saint-Malo, ravagée en août 1944, fait un autre choix : la ville close est relevée en granit, dans un style proche de l'ancien, à l'intérieur de remparts restés presque intacts.
  answers:
  - q: Le Havre et Saint-Malo ont-ils été reconstruits de la même façon ?
    a: |
      Non : Le Havre l'a été en béton armé, Saint-Malo en granit et <<dans l'esprit de la ville d'avant||u:à la demande de ses habitants>>. Les remparts malouins <<avaient presque entièrement résisté||c:avaient été presque entièrement rasés>>.
  - q: Quel lien entre Perret et Le Corbusier ?
    a: |
      <<Le Corbusier a travaillé chez Perret||c:Perret a travaillé chez Le Corbusier>> dans ses jeunes années<<||u:, avant qu'ils se brouillent>>.
  - q: Que trouve-t-on dans la Cité radieuse ?
    a: |
      On y compte 337 logements, en majorité sur deux niveaux, ainsi que des commerces et <<une maternelle sur le toit||u:un hôtel au troisième étage>>.
- sources:
  - |
    Les archéologues ont dégagé à Sainte-Orlaine une nécropole de 140 tombes, à l'emplacement d'un futur collège. Elle aurait été utilisée du VIe au VIIIe siècle. Une douzaine de sépultures contenaient des armes, et celle d'une femme deux fibules ornées de grenats. « Il s'agissait peut-être d'un personnage de haut rang », avance le responsable de la fouille, Thibaut Marescot. Des analyses d'ADN sont prévues l'an prochain.
  - |
    Le département assure que l'établissement ouvrira comme prévu en septembre 2027, la fouille ayant été intégrée au calendrier. Elle a coûté 650 000 euros. Le site sera accessible au public le samedi 14 juin, sur inscription.
  - |
    Il y a dix ans, une villa gallo-romaine avait été découverte dans la commune voisine d'Orlaine-sur-Vire. Ses mosaïques sont exposées au musée départemental.
  answers:
  - q: Qu'a-t-on trouvé à Sainte-Orlaine ?
    a: |
      Un cimetière de 140 tombes, dont une douzaine renfermaient <<des armes||u:des épées et des haches>>. Une femme y reposait avec <<deux fibules à grenats||u:des grenats venus d'Inde>>.
  - q: Qui était la femme aux fibules ?
    a: |
      Selon Thibaut Marescot, elle <<pourrait avoir occupé||u:occupait sans aucun doute>> un rang élevé. Des analyses génétiques <<auront lieu l'an prochain||c:ont eu lieu l'an dernier>>.
  - q: Le collège sera-t-il retardé ?
    a: |
      <<Non, d'après le département, qui maintient||c:Oui, d'après le département, qui renonce à>> l'échéance de septembre 2027. La fouille a coûté 650 000 euros<<||u:, payés par l'État>>.
- sources:
  - |
    Vélos Cyclaube : location longue durée

    Le vélo classique se loue 19 € par mois, l'électrique 42 € et le cargo 75 €. L'engagement minimal est de trois mois, puis le contrat se résilie avec un préavis de quinze jours. L'entretien est compris, hors crevaisons. En cas de vol, la franchise est de 200 € si le vélo était attaché à un point fixe avec l'antivol fourni ; sinon, sa valeur totale est due. Les étudiants ont 20 % de réduction, sauf sur le cargo.
  answers:
  - q: Je suis étudiante, combien pour un vélo électrique ?
    a: |
      <<n:Bonjour !>> Il vous coûtera <<33,60 €||c:22 €>> par mois, <<pour trois mois au minimum||u:casque et sacoche compris>>.
  - q: On m'a volé le vélo, que dois-je payer ?
    a: |
      <<n:Je suis vraiment désolé pour vous.>> Vous devez 200 € <<s'il était attaché à un point fixe avec notre antivol||c:quelle que soit la façon dont il était attaché>>.<<||u: Pensez à porter plainte sous 48 heures.>>
  - q: Les réparations sont-elles incluses ?
    a: |
      L'entretien l'est, <<à l'exception des crevaisons||c:y compris les crevaisons>><<||u:, dans nos deux ateliers>>.
- sources:
  - |
    Logiciel de facturation Comptaline

    | Offre | Prix HT par mois | Utilisateurs | Factures par mois | Assistance | Relances automatiques |
    |---|---|---|---|---|---|
    | Solo | 9 € | 1 | 30 | Courriel | Non |
    | Atelier | 25 € | 5 | 300 | Courriel et chat | Oui |
    | Cabinet | 60 € | 20 | Illimitées | Téléphone | Oui |

    Deux mois sont offerts en cas de paiement annuel. L'essai dure 21 jours.
  answers:
  - q: Nous sommes sept. Quelle offre choisir ?
    a: |
      Il vous faut <<Cabinet, à 60 €||c:Atelier, à 25 €>> HT par mois. Vous aurez des factures illimitées et une assistance téléphonique<<||u: sept jours sur sept>>.
  - q: Combien coûte Atelier payé à l'année ?
    a: |
      <<250 €||c:300 €>> HT, <<puisque deux mois sont offerts||u:avec un tarif bloqué trois ans>>. <<n:Voulez-vous un devis ?>>
  - q: Puis-je tester avant de payer ?
    a: |
      <<n:Bonne question !>> Un essai de trois semaines est proposé<<||u:, sans carte bancaire>>.
- sources:
  - |
    Avis de rappel de la biscuiterie Fournelle

    Les sablés au citron en sachet de 200 g, lots 2417 et 2418, sont rappelés : ils peuvent contenir des noisettes, non mentionnées sur l'étiquette. Ils ont été vendus du 3 au 19 septembre. Les personnes allergiques aux fruits à coque ne doivent pas les consommer ; il n'y a pas de risque pour les autres. Les sachets, même entamés, sont remboursés en magasin sans ticket jusqu'au 31 octobre. Les boîtes en métal ne sont pas concernées.
  answers:
  - q: Pourquoi ces biscuits sont-ils rappelés ?
    a: |
      Ils risquent de contenir des <<noisettes||c:arachides>> que l'étiquette ne signale pas<<||u:, à la suite d'une erreur de nettoyage>>.
  - q: J'ai ouvert le sachet du lot 2418 et jeté le ticket.
    a: |
      <<n:Merci de nous avoir contactés.>> Le magasin vous remboursera quand même, jusqu'au <<31 octobre||c:19 septembre>><<||u:, et vous remettra un bon d'achat>>.
  - q: J'ai une boîte en métal, dois-je la rapporter ?
    a: |
      Non, le rappel ne vise que deux lots de sachets de 200 g. <<Les boîtes en sont exclues.||u:Les boîtes viennent d'une autre usine.>>
- sources:
  - |
    Offre d'emploi : technicien ou technicienne de laboratoire, Biolanne, Clermont-Ferrand

    CDI de 35 heures, rémunéré de 27 000 à 31 000 € brut par an selon l'expérience. Un bac + 2 en chimie et deux ans de pratique sont exigés ; l'anglais est un atout. Le poste comprend un samedi travaillé par mois, récupéré la semaine suivante. Titres-restaurant de 9 €, pris en charge à 60 %. Candidatures jusqu'au 28 février. La sélection comporte un entretien téléphonique, puis un test pratique sur site.
  answers:
  - q: Faut-il parler anglais ?
    a: |
      <<C'est un plus, pas une obligation.||c:C'est une condition indispensable.>> Il faut en revanche un bac + 2 en chimie et deux ans d'expérience<<||u: en milieu pharmaceutique>>.
  - q: Travaille-t-on le week-end ?
    a: |
      Oui, un samedi par mois, <<récupéré la semaine d'après||u:payé avec une majoration de 25 %>>.
  - q: Comment se passe le recrutement ?
    a: |
      Vous postulez d'ici au 28 février, puis viennent un entretien <<par téléphone||u:téléphonique avec la directrice>> et une épreuve pratique <<sur place||c:à distance>>. <<n:Bonne chance !>>
- chat:
  - system: Tu es l'assistant de l'opérateur Fibrazur.
  - user: Je n'ai plus Internet depuis ce matin.
  - call: |
      diagnose_line {"line": "L-90314"}
    result: |
      {"router_reachable": false, "area_outage": true, "affected_homes": 340, "started_at": "06:40", "estimated_fix": "16:00", "technician_visit_needed": false}
  - call: |
      add_mobile_data {"line": "L-90314"}
    result: |
      {"ok": true, "added_gb": 50, "valid_days": 7, "cost_eur": 0}
  answers:
  - a: |
      <<n:Je suis désolé pour cette coupure.>> Une panne touche votre secteur depuis 6 h 40<<||u: après la rupture d'un câble>>, et le retour est estimé à 16 h. Je vous ai ajouté <<50 Go||c:7 Go>> de données mobiles, sans frais.
  - q: Plus de connexion. Un technicien doit-il passer ?
    a: |
      <<Non, aucune visite n'est nécessaire||c:Oui, une visite est nécessaire>> : l'incident concerne 340 foyers. <<La réparation est attendue vers 16 h.||u:Votre box redémarrera toute seule à 16 h.>>
  - q: Internet est coupé et je dois travailler, que faire ?
    a: |
      Vous disposez maintenant de 50 Go mobiles offerts, valables <<une semaine||c:un mois>>.<<||u: La journée sera aussi déduite de votre facture.>> <<n:Bon courage pour votre journée !>>
- chat:
  - system: Vous aidez les lecteurs de la médiathèque des Quatre-Vents.
  - user: Prolongez tous mes emprunts, s'il vous plaît.
  - call: |
      renew_all {"card": "M-20871"}
    result: |
      {"results": [{"title": "Le Sel des jours gris", "renewed": true, "due": "2025-04-22"}, {"title": "Cuisiner les légumes oubliés", "renewed": false, "reason": "reserved_by_another_user", "due": "2025-04-01"}], "fines_eur": 0}
  answers:
  - a: |
      <<Un seul des deux livres a pu être prolongé.||c:Vos deux livres ont bien été prolongés.>> *Le Sel des jours gris* est à rendre le 22 avril<<||u:, dernier délai avant une amende>>.
  - q: Prolongez tout. Pour quand dois-je rendre le livre de cuisine ?
    a: |
      Il reste dû le <<1er avril||c:22 avril>>, car un autre lecteur l'a réservé<<||u: hier>>. <<n:Désolé de ne pas pouvoir faire mieux.>>
  - q: Renouvelez mes prêts. Ai-je des pénalités ?
    a: |
      Vous n'en avez aucune. Le renouvellement a échoué pour *Cuisiner les légumes oubliés*, <<qu'une autre personne a réservé||u:dont nous n'avons qu'un exemplaire>>. <<n:Bonne lecture !>>
