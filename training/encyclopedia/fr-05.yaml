- sources:
  - |
    Alice Guy
    Née à Saint-Mandé en 1873, Alice Guy entre comme secrétaire au service de Léon Gaumont. Elle tourne La Fée aux choux, tenue pour l'un des premiers films de fiction, dont la date reste discutée. Elle dirige la production de la maison jusqu'en 1907, puis part pour les États-Unis, où elle fonde la société Solax en 1910. Elle divorce en 1922 et rentre en France la même année.
  - |
    Germaine Dulac
    D'abord journaliste dans la presse féministe, Germaine Dulac, née à Amiens en 1882, crée sa maison de production pendant la Grande Guerre. Elle réalise La Souriante Madame Beudet en 1923, que plusieurs critiques regardent comme son chef-d'œuvre. Après l'arrivée du parlant, elle se consacre aux actualités filmées.
  - |
    Fort Lee
    Cette localité du New Jersey, située face à Manhattan, est un grand centre du cinéma américain dans les années 1910. La Solax y fait bâtir en 1912 un studio vitré qui coûte plus de 100 000 dollars. La plupart des compagnies quittent ensuite la ville pour la Californie. Des incendies détruisent par la suite plusieurs des bâtiments abandonnés.
  answers:
  - q: Pour quel film Alice Guy est-elle connue ?
    a: |
      Alice Guy, qui avait débuté comme <<secrétaire de Léon Gaumont||c:journaliste dans la presse féministe>>, est connue pour La Fée aux choux, une œuvre que l'on considère comme <<l'une des toutes premières fictions||u:la toute première fiction de l'histoire>> du cinéma et dont <<la datation fait encore débat||c:la datation ne fait aucun doute>>.
  - q: Pourquoi Alice Guy est-elle revenue en France ?
    a: |
      <<Les passages ne donnent pas la raison de son retour, qui a lieu en 1922, l'année de son divorce||u:C'est son divorce qui l'a poussée à regagner la France en 1922, l'année même où il a été prononcé>>. Elle vivait jusque-là aux États-Unis, où elle avait créé la Solax <<en 1910||c:en 1912>> après avoir <<été à la tête de la production chez Gaumont||u:épousé Herbert Blaché, un employé de Gaumont>>.
  - q: Où se trouvait le studio de la Solax ?
    a: |
      Le studio vitré de la Solax, dont la construction a coûté <<plus de||c:moins de>> 100 000 dollars, se trouvait à Fort Lee, <<dans le New Jersey||c:en Californie>>, une localité qui comptait alors parmi les hauts lieux du cinéma américain <<et qui fait face à Manhattan||u:grâce à sa proximité avec Manhattan>>.
- sources:
  - |
    Lac Titicaca
    Partagé entre le Pérou et la Bolivie, le Titicaca s'étend sur environ 8 400 km² à 3 812 mètres d'altitude. Il est souvent présenté comme le plus haut lac navigable du monde. Plus de vingt-cinq rivières l'alimentent, mais il perd près de 90 % de son eau par évaporation ; le reste s'écoule par le Desaguadero. Sa profondeur maximale avoisine 280 mètres.
  - |
    Lac Poopó
    Entièrement bolivien, le Poopó est un lac salé situé à 3 686 mètres, dont la profondeur dépasse rarement trois mètres. Il reçoit l'essentiel de ses eaux du Desaguadero. Il a été déclaré asséché en décembre 2015. Des chercheurs mettent en cause la sécheresse ainsi que les prélèvements des mines et de l'agriculture.
  - |
    Uros
    Les Uros habitent des îles flottantes dans la baie de Puno, du côté péruvien du Titicaca. Ils les fabriquent avec un roseau, la totora, dont il faut ajouter régulièrement de nouvelles couches. Ils ont abandonné leur langue pour l'aymara. Une partie d'entre eux vit aujourd'hui du tourisme. Leurs maisons et leurs barques traditionnelles sont faites du même matériau.
  answers:
  - q: À quelle altitude se trouve le lac Titicaca ?
    a: |
      Le lac Titicaca, <<que se partagent le Pérou et la Bolivie||c:qui appartient tout entier à la Bolivie>>, se situe à <<3 812||c:3 686>> mètres d'altitude, et on le décrit fréquemment comme le lac navigable le plus élevé <<de la planète||u:de la planète et le plus vaste des Andes>>.
  - q: Comment le Titicaca perd-il son eau ?
    a: |
      Près des neuf dixièmes de l'eau du lac <<s'évaporent, tandis que le reste part par le Desaguadero||c:partent par le Desaguadero, tandis que le reste s'évapore>>, un cours d'eau qui <<fournit au lac Poopó la plus grande part de ses apports||u:parcourt près de 400 kilomètres jusqu'au lac Poopó>>. Le Titicaca est lui-même alimenté par <<plus de vingt-cinq rivières||u:la fonte des glaciers voisins>>.
  - q: En quoi sont faites les îles des Uros ?
    a: |
      Les îles flottantes des Uros, installées <<dans la partie péruvienne||c:dans la partie bolivienne>> du Titicaca, sont faites <<d'un roseau que l'on appelle la totora||u:d'un roseau comestible, la totora>>, dont les habitants doivent remettre des couches <<à intervalles réguliers||u:tous les trois mois>>.
- sources:
  - |
    Bataille de Bouvines
    Le dimanche 27 juillet 1214, Philippe Auguste bat près de Lille une coalition menée par l'empereur Otton IV, le comte de Flandre Ferrand et Renaud de Dammartin. Le roi, un moment jeté à bas de son cheval, est dégagé par ses chevaliers. Otton s'enfuit, tandis que les deux autres chefs sont capturés. Certains historiens voient dans cette journée la naissance du sentiment national français.
  - |
    Bataille de La Roche-aux-Moines
    Le 2 juillet 1214, Jean sans Terre assiège cette forteresse d'Anjou quand approche l'armée du prince Louis, fils de Philippe Auguste. Ses barons poitevins refusent de combattre. Le roi d'Angleterre se retire en abandonnant ses machines de siège et regagne son île à l'automne.
  - |
    Grande Charte
    En juin 1215, des barons anglais révoltés imposent à Jean sans Terre une charte qui limite le pouvoir royal, notamment en matière d'impôt. Le pape Innocent III l'annule dès le mois d'août. Plusieurs fois réédité sous Henri III, le texte est l'un des fondements du droit constitutionnel anglais. Quatre exemplaires de la version d'origine sont parvenus jusqu'à nous.
  answers:
  - q: Qui a gagné la bataille de Bouvines ?
    a: |
      C'est <<Philippe Auguste||c:le prince Louis>> qui l'a emporté à Bouvines, le 27 juillet 1214, face à une coalition <<conduite notamment par Otton IV||u:financée notamment par l'Angleterre>>, et cette victoire <<marque, aux yeux de certains historiens, l'éveil||u:a incontestablement marqué, pour tout le royaume, l'éveil>> du sentiment national en France.
  - q: Qu'est devenu le comte de Flandre après Bouvines ?
    a: |
      Le comte Ferrand <<a été fait prisonnier, tout comme Renaud de Dammartin||u:a été enfermé au Louvre, où il est resté douze ans>>, alors que l'empereur Otton IV, <<autre chef de la coalition||c:allié du roi de France>>, <<a réussi à prendre la fuite||c:a lui aussi été capturé>>.
  - q: Quand la Grande Charte a-t-elle été annulée ?
    a: |
      La Grande Charte a été annulée par <<Innocent III||c:Henri III>> en août 1215, deux mois environ après que des barons <<en révolte||u:indignés par Bouvines>> l'eurent imposée à Jean sans Terre, mais elle reste <<l'une des bases||u:la base principale>> du droit constitutionnel anglais.
- sources:
  - |
    Cœlacanthe africain
    On croyait les cœlacanthes éteints depuis la fin du Crétacé lorsque, en décembre 1938, Marjorie Courtenay-Latimer en repère un dans les prises d'un chalutier, à East London, en Afrique du Sud. Un deuxième spécimen n'est obtenu qu'en 1952, aux Comores. Ce poisson bleu, qui peut approcher deux mètres, passe la journée dans des grottes et chasse la nuit. Une étude de 2021 suggère qu'il pourrait vivre cent ans.
  - |
    Cœlacanthe indonésien
    Cette seconde espèce est remarquée en 1997 sur un marché de Manado, à Sulawesi, par Mark et Arnaz Erdmann. Elle est décrite en 1999. De couleur brune, elle est classée vulnérable, alors que l'espèce africaine est en danger critique d'extinction.
  - |
    Dipneustes
    Les dipneustes sont des poissons d'eau douce pourvus à la fois de branchies et de poumons. Six espèces subsistent, en Afrique, en Amérique du Sud et en Australie. Certaines passent la saison sèche dans un cocon de mucus. Les analyses génétiques en font les plus proches parents actuels des vertébrés terrestres. L'espèce australienne, qui ne possède qu'un poumon, est protégée par la loi.
  answers:
  - q: Qui a redécouvert le cœlacanthe ?
    a: |
      Le cœlacanthe, que l'on pensait disparu depuis la fin du Crétacé, a été retrouvé en 1938 par <<Marjorie Courtenay-Latimer||c:Mark et Arnaz Erdmann>>, parmi les poissons <<rapportés par un chalutier||u:destinés à son musée>> <<en Afrique du Sud||c:aux Comores>>.
  - q: Combien de temps vit un cœlacanthe ?
    a: |
      D'après une étude de 2021, le cœlacanthe africain <<vivrait peut-être jusqu'à un siècle||u:atteint à coup sûr l'âge d'un siècle>>. Ce poisson <<bleu||c:brun>> de près de deux mètres au plus reste dans des grottes pendant le jour <<et ne part chasser qu'ensuite, la nuit||u:afin d'échapper aux requins, et chasse la nuit>>.
  - q: Le cœlacanthe est-il menacé ?
    a: |
      Oui, les deux espèces le sont à des degrés différents : celle d'Afrique est <<en danger critique d'extinction||u:en danger critique à cause du chalutage>>, tandis que celle d'Indonésie, <<décrite en 1999||c:décrite en 1952>>, est <<rangée parmi les espèces vulnérables||c:tenue pour plus menacée encore>>.
- sources:
  - |
    Alain Mimoun
    Né en Algérie en 1921, Alain Mimoun est grièvement blessé au pied à Monte Cassino en 1944. Il obtient trois médailles d'argent olympiques, en 1948 et en 1952, chaque fois derrière Emil Zátopek. Le 1er décembre 1956, à Melbourne, il gagne le marathon en 2 h 25, par une forte chaleur, alors qu'il n'avait jamais disputé cette distance. Il a appris la veille la naissance de sa fille.
  - |
    Emil Zátopek
    Ce coureur tchécoslovaque remporte le 5 000 mètres, le 10 000 mètres et le marathon aux Jeux d'Helsinki en 1952, un triplé resté unique. Opéré d'une hernie quelques semaines avant les Jeux de 1956, il termine sixième du marathon. Il est exclu de l'armée pour avoir soutenu le Printemps de Prague.
  - |
    Boughera El Ouafi
    Ouvrier chez Renault, Boughera El Ouafi donne à la France le titre olympique du marathon à Amsterdam en 1928. Radié pour avoir couru contre de l'argent aux États-Unis, il tombe dans l'oubli. Il est tué par balle à Saint-Denis en 1959. Un gymnase et une rue de la région parisienne portent aujourd'hui son nom.
  answers:
  - q: Où Alain Mimoun est-il devenu champion olympique ?
    a: |
      Alain Mimoun a décroché l'or olympique à <<Melbourne, en 1956||c:Amsterdam, en 1928>>, en bouclant en 2 h 25 <<le premier||c:le troisième>> marathon de sa carrière, couru <<par un temps très chaud||u:sous 36 degrés à l'ombre>>.
  - q: Quelle place Zátopek a-t-il prise au marathon de 1956 ?
    a: |
      Emil Zátopek a fini <<sixième||c:deuxième>> de cette course, <<quelques semaines après||u:parce qu'il était diminué par>> une opération d'une hernie, lui qui avait réussi quatre ans plus tôt à Helsinki un triplé <<que personne n'a égalé||u:assorti de trois records olympiques>>.
  - q: Qui a tué Boughera El Ouafi ?
    a: |
      <<Les textes ne disent pas qui a tiré sur Boughera El Ouafi, tué||u:Ce sont des militants du FLN qui ont tiré sur Boughera El Ouafi, tué>> à Saint-Denis en 1959. Cet ancien ouvrier de Renault, <<champion olympique du marathon||u:premier Africain champion olympique>> en 1928, avait été radié pour avoir <<disputé des courses payées aux États-Unis||c:apporté son soutien au Printemps de Prague>>.
- sources:
  - |
    Tapisserie de Bayeux
    Cette broderie de laine sur toile de lin, longue de près de 70 mètres, raconte la conquête de l'Angleterre par Guillaume de Normandie en 1066. Elle a probablement été commandée par l'évêque Odon, demi-frère de Guillaume, et exécutée dans le sud de l'Angleterre. Une légende l'attribue à la reine Mathilde. Sa fin manque. Elle est mentionnée pour la première fois dans un inventaire de 1476.
  - |
    Tenture de l'Apocalypse
    Commandée vers 1375 par le duc Louis Ier d'Anjou, cette tapisserie est tissée d'après les cartons de Jean de Bruges. Elle mesurait à l'origine environ 140 mètres, dont une centaine subsistent. Découpée à la fin du XVIIIe siècle, elle sert à protéger des orangers du froid. Elle est exposée au château d'Angers.
  - |
    La Dame à la licorne
    Cet ensemble de six tapisseries à fond rouge date des environs de 1500. Cinq d'entre elles illustrent les sens ; la signification de la sixième est débattue. Signalé au château de Boussac par Prosper Mérimée, il entre au musée de Cluny en 1882. Un lion et une licorne encadrent la dame sur chacune des pièces.
  answers:
  - q: Qui a commandé la tapisserie de Bayeux ?
    a: |
      Le commanditaire de cette broderie <<est vraisemblablement||u:est, de source certaine,>> l'évêque Odon, <<le demi-frère||c:le fils aîné>> de Guillaume de Normandie, même si une légende en fait l'ouvrage de la reine Mathilde <<elle-même||u:et de ses dames>>.
  - q: Quelle est la longueur de la tapisserie de Bayeux ?
    a: |
      La tapisserie de Bayeux, qui est en réalité une broderie <<de laine sur du lin||c:de lin sur de la laine>>, mesure <<presque 70||c:environ 140>> mètres de long, et son récit de la conquête de l'Angleterre est incomplet, car <<la partie finale fait défaut||u:la scène du couronnement a disparu>>.
  - q: Que représente La Dame à la licorne ?
    a: |
      Sur les six pièces de cet ensemble réalisé vers <<1500||c:1375>>, cinq sont consacrées aux sens, tandis que la dernière <<fait toujours l'objet d'interprétations diverses||u:porte la devise « À mon seul désir »>>. Le musée de Cluny l'a accueilli en 1882, après qu'il eut été repéré à Boussac par <<Prosper Mérimée||u:Mérimée et George Sand>>.
- sources:
  - |
    Neptune
    Neptune est observée à Berlin le 23 septembre 1846 par Johann Galle, à moins d'un degré de la position calculée par Urbain Le Verrier à partir des irrégularités de l'orbite d'Uranus. L'Anglais John Couch Adams avait mené des calculs voisins sans les publier. La planète fait le tour du Soleil en près de 165 ans. Une seule sonde, Voyager 2, l'a survolée, en 1989.
  - |
    Uranus
    William Herschel découvre Uranus depuis son jardin de Bath le 13 mars 1781 et la prend d'abord pour une comète. Sa révolution dure 84 ans. Son axe est incliné de 98 degrés, peut-être à la suite d'une collision ancienne. Voyager 2 l'a approchée en 1986.
  - |
    Triton
    Plus grand satellite de Neptune, Triton est découvert par William Lassell dix-sept jours après la planète. Il tourne autour d'elle en sens inverse de sa rotation, ce qui laisse penser qu'il a été capturé. Sa surface, l'une des plus froides du Système solaire, présente des geysers d'azote. Son diamètre est d'environ 2 700 kilomètres, et il possède une atmosphère très ténue.
  answers:
  - q: Qui a observé Neptune en 1846 ?
    a: |
      Neptune a été repérée le 23 septembre 1846 par <<Johann Galle, à Berlin||c:William Herschel, à Bath||u:Johann Galle et son assistant d'Arrest>>, tout près de l'endroit qu'avait prédit Urbain Le Verrier en étudiant les anomalies de l'orbite <<d'Uranus||c:de Triton>>.
  - q: Pourquoi l'axe d'Uranus est-il si incliné ?
    a: |
      L'inclinaison de 98 degrés de l'axe d'Uranus <<pourrait s'expliquer par||u:s'explique avec certitude par>> <<une collision survenue il y a longtemps||u:un choc avec un astre plus gros que la Terre>>, cette planète mettant par ailleurs <<84||c:165>> ans à faire le tour du Soleil.
  - q: Qu'est-ce que Triton a de particulier ?
    a: |
      Triton, la plus grosse lune de Neptune, circule <<à rebours de||c:dans le sens de>> la rotation de sa planète, et sa surface, où jaillissent des geysers d'azote, est <<parmi les plus froides||u:la plus froide de toutes celles>> du Système solaire. Il semble avoir été <<capturé||u:arraché à la ceinture de Kuiper>>.
- sources:
  - |
    Olympe de Gouges
    Née Marie Gouze à Montauban en 1748, elle s'installe à Paris après son veuvage et écrit pour le théâtre, notamment contre l'esclavage. Elle publie en septembre 1791 la Déclaration des droits de la femme et de la citoyenne, dédiée à la reine. Arrêtée en juillet 1793 pour une affiche proposant aux Français de choisir leur régime, elle est guillotinée le 3 novembre. On la compte parmi les pionnières du féminisme.
  - |
    Manon Roland
    Épouse d'un ministre de l'Intérieur, Manon Roland tient à Paris un salon fréquenté par les Girondins. Arrêtée le 1er juin 1793, elle rédige ses Mémoires en prison et monte à l'échafaud le 8 novembre. Son mari se donne la mort en apprenant la nouvelle.
  - |
    Théroigne de Méricourt
    Originaire du pays de Liège, elle réclame en 1792 la formation de bataillons de femmes. Elle est fouettée en public par des militantes jacobines en mai 1793. Déclarée folle l'année suivante, elle passe le reste de sa vie enfermée et meurt à la Salpêtrière en 1817. Baudelaire a évoqué sa figure dans un poème des Fleurs du mal.
  answers:
  - q: Pourquoi Olympe de Gouges a-t-elle été arrêtée ?
    a: |
      Olympe de Gouges a été arrêtée en juillet 1793 à cause <<d'une affiche qui invitait les Français à décider eux-mêmes de leur régime||c:du salon qu'elle tenait à Paris et que fréquentaient les Girondins||u:de son affiche Les Trois Urnes, qui invitait les Français à choisir leur régime>>, puis elle a été guillotinée le <<3||c:8>> novembre suivant.
  - q: À qui est dédiée la Déclaration des droits de la femme ?
    a: |
      Ce texte, <<paru||u:rejeté par l'Assemblée>> en septembre 1791, est dédié <<à la reine||c:à Manon Roland>> par Olympe de Gouges, une femme de théâtre opposée à l'esclavage que l'on regarde comme <<l'une des premières féministes||u:la première féministe française>>.
  - q: Comment Théroigne de Méricourt a-t-elle fini sa vie ?
    a: |
      Théroigne de Méricourt, déclarée folle en 1794, <<l'année qui a suivi||u:à cause du choc causé par>> sa flagellation publique par des militantes <<jacobines||c:girondines>>, est restée enfermée jusqu'à sa mort, survenue <<à la Salpêtrière||c:dans le pays de Liège>> en 1817.
- sources:
  - |
    Pont du Gard
    Haut de près de 49 mètres, ce pont à trois niveaux permettait à l'aqueduc de Nîmes de franchir le Gardon. Longtemps attribué à Agrippa, il est aujourd'hui daté du milieu du Ier siècle. Ses deux étages inférieurs sont montés sans mortier. Un pont routier lui est accolé au XVIIIe siècle. Il figure au patrimoine mondial depuis 1985.
  - |
    Aqueduc de Nîmes
    L'aqueduc conduisait l'eau de la fontaine d'Eure, près d'Uzès, sur environ 50 kilomètres, le plus souvent sous terre, avec un dénivelé total de 12,6 mètres seulement. Des dépôts calcaires ont peu à peu réduit son débit. Il aurait cessé de servir au début du VIe siècle.
  - |
    Aqueduc de Ségovie
    Bâti en blocs de granit, sans doute au début du IIe siècle, cet ouvrage espagnol atteint 28 mètres de hauteur et compte deux rangs d'arches. Il a alimenté la ville jusqu'au XXe siècle. Une légende locale veut que le diable l'ait élevé en une nuit. C'est l'un des aqueducs romains les mieux conservés. Il est inscrit au patrimoine mondial avec la vieille ville qu'il traverse.
  answers:
  - q: Quelle est la hauteur du pont du Gard ?
    a: |
      Le pont du Gard s'élève à <<presque 49||c:environ 28>> mètres et superpose <<trois||c:deux>> étages, <<grâce auxquels l'aqueduc de Nîmes passait au-dessus du Gardon||u:ce qui en fait le plus haut pont-aqueduc du monde romain>>.
  - q: Qui a construit le pont du Gard ?
    a: |
      <<Les passages ne nomment pas son bâtisseur : on l'a longtemps prêté à Agrippa||u:Son bâtisseur est un ingénieur de l'empereur Claude : on l'a longtemps prêté à Agrippa>>, mais on le situe désormais <<vers le milieu du Ier||c:vers le début du IIe>> siècle. Ses deux niveaux du bas ont été assemblés <<sans aucun mortier||u:à sec, en blocs de six tonnes>>.
  - q: Quand l'aqueduc de Nîmes a-t-il cessé de fonctionner ?
    a: |
      L'aqueduc de Nîmes, qui amenait l'eau des environs d'Uzès par un parcours <<en majeure partie||c:entièrement>> souterrain, semble avoir été abandonné <<au début du VIe siècle||c:au cours du XXe siècle>>, <<et le calcaire en avait progressivement diminué le débit||u:parce que le calcaire l'avait complètement bouché>>.
- sources:
  - |
    Insuline
    Cette hormone du pancréas est isolée à Toronto en 1921 par Frederick Banting et Charles Best, dans le laboratoire de John Macleod, puis purifiée par James Collip. En janvier 1922, Leonard Thompson, quatorze ans, est le premier diabétique à en recevoir. Le prix Nobel de 1923 va à Banting et à Macleod. Le premier partage sa récompense avec Best, le second avec Collip.
  - |
    Nicolae Paulescu
    Ce physiologiste roumain publie en 1921 des expériences montrant qu'un extrait pancréatique, qu'il nomme pancréine, abaisse la glycémie de chiens diabétiques. Ses partisans estiment qu'il a été injustement privé du Nobel. Ses écrits antisémites ont fait annuler un hommage prévu à Paris en 2003.
  - |
    Frederick Sanger
    Biochimiste britannique, Sanger achève en 1955 d'établir la séquence de l'insuline, ce qui lui vaut le prix Nobel de chimie en 1958. Il en reçoit un second en 1980 pour ses travaux sur le séquençage de l'ADN. Il est l'une des rares personnes à avoir été couronnées deux fois. Il prend sa retraite en 1983. Un institut de recherche sur le génome, près de Cambridge, porte son nom.
  answers:
  - q: Qui a reçu le Nobel pour la découverte de l'insuline ?
    a: |
      Le prix Nobel de 1923 a été décerné à Frederick Banting et à <<John Macleod||c:Charles Best>>. Banting a ensuite partagé sa part avec <<Best||c:Collip>>, <<en compagnie duquel il avait isolé l'hormone à Toronto||u:qu'il jugeait injustement oublié par le jury de Stockholm>>.
  - q: Quel rôle Paulescu a-t-il joué dans l'histoire de l'insuline ?
    a: |
      Le Roumain Nicolae Paulescu a montré, dans des travaux parus en 1921, que sa « pancréine » faisait baisser le taux de sucre de <<chiens||c:patients>> diabétiques, et <<ses défenseurs jugent qu'il aurait dû avoir le Nobel||u:il a été injustement privé du Nobel qui lui revenait||u:il a été écarté du Nobel à cause de ses écrits antisémites>>.
  - q: Combien de prix Nobel Frederick Sanger a-t-il obtenus ?
    a: |
      Frederick Sanger en a obtenu deux, en 1958 pour avoir <<déterminé la séquence de||c:réussi à purifier>> l'insuline, puis en 1980 <<pour ses recherches||u:avec Walter Gilbert,>> sur le séquençage de l'ADN, ce qui fait de lui <<l'un des rares doubles lauréats||u:le seul double lauréat en chimie>>.
- sources:
  - |
    Kilimandjaro
    Point culminant de l'Afrique avec 5 895 mètres, le Kilimandjaro se dresse dans le nord-est de la Tanzanie. Il réunit trois volcans : le Shira et le Mawenzi, éteints, et le Kibo, endormi, qui porte le sommet. Hans Meyer et Ludwig Purtscheller en réussissent la première ascension connue en 1889. Ses glaces ont perdu environ 85 % de leur surface entre 1912 et 2007.
  - |
    Mont Kenya
    Deuxième sommet du continent, cet ancien volcan atteint 5 199 mètres à la pointe Batian. Halford Mackinder le gravit en 1899 avec deux compagnons venus de Courmayeur. Les Kikuyus y placent la demeure de leur dieu, Ngai. La montagne a donné son nom au pays.
  - |
    Rwenzori
    Ce massif, à la frontière de l'Ouganda et de la République démocratique du Congo, culmine à 5 109 mètres au pic Marguerite. Il n'est pas d'origine volcanique. Le duc des Abruzzes en atteint le sommet en 1906. Certains géographes l'identifient aux monts de la Lune dont parlait Ptolémée. Ses pentes très humides portent des bruyères et des lobélies de taille géante.
  answers:
  - q: Qui a gravi le Kilimandjaro en premier ?
    a: |
      La première ascension dont on ait connaissance est celle de <<Hans Meyer et Ludwig Purtscheller||c:Halford Mackinder et ses deux compagnons>>, qui ont atteint en 1889 <<le point le plus élevé de l'Afrique||u:avec un guide local le toit de l'Afrique>>, situé sur le volcan <<Kibo||c:Mawenzi>> à 5 895 mètres.
  - q: Pourquoi les glaciers du Kilimandjaro reculent-ils ?
    a: |
      <<Les extraits n'expliquent pas ce recul et indiquent seulement que||u:Ce recul tient à la baisse des précipitations, si bien que||u:Ce recul tient à la chaleur du volcan endormi, si bien que>> la surface des glaces a diminué <<d'environ 85 %||c:d'environ 15 %>> entre 1912 et 2007.
  - q: Le Rwenzori est-il un volcan ?
    a: |
      Non, à la différence du Kilimandjaro et du mont Kenya, le Rwenzori <<ne doit pas son origine au volcanisme||u:est un bloc cristallin soulevé par le rift>>. Ce massif de <<5 109||c:5 199>> mètres <<correspondrait, selon certains géographes,||u:correspond, comme on l'a démontré,>> aux monts de la Lune de Ptolémée.
- sources:
  - |
    Carmen
    Cet opéra-comique de Georges Bizet, sur un livret de Meilhac et Halévy tiré d'une nouvelle de Mérimée, est créé à Paris le 3 mars 1875 avec Célestine Galli-Marié. L'accueil est froid et une partie de la presse juge le sujet immoral. Bizet meurt trois mois plus tard, à trente-six ans. Le succès vient à Vienne en octobre. C'est aujourd'hui l'un des opéras les plus joués au monde.
  - |
    Les Pêcheurs de perles
    Bizet a vingt-quatre ans quand cet opéra, dont l'action se passe à Ceylan, est donné au Théâtre-Lyrique en 1863. Le livret est de Cormon et Carré. L'ouvrage connaît dix-huit représentations et n'est pas repris du vivant du compositeur. Berlioz est l'un des rares critiques à le défendre.
  - |
    L'Arlésienne
    En 1872, Bizet écrit une musique de scène pour ce drame d'Alphonse Daudet, dont l'héroïne n'apparaît jamais. La pièce échoue, mais la suite d'orchestre qu'il en tire est aussitôt applaudie. Une seconde suite est arrangée après sa mort par son ami Ernest Guiraud. La farandole qui la termine reprend un air traditionnel de Provence.
  answers:
  - q: Qui a écrit le livret de Carmen ?
    a: |
      Le livret de Carmen est dû à <<Meilhac et Halévy||c:Cormon et Carré>>, qui ont adapté une nouvelle <<de Mérimée||u:publiée en 1845>> pour cet ouvrage devenu depuis <<l'un des opéras les plus représentés||u:l'opéra français le plus représenté>> dans le monde.
  - q: Bizet a-t-il connu le succès de Carmen ?
    a: |
      Non, Bizet est mort à trente-six ans, <<trois mois après||u:du chagrin que lui avait causé>> une création parisienne fraîchement reçue, où <<certains journaux avaient||c:tous les journaux avaient>> trouvé le sujet immoral, et l'œuvre n'a triomphé qu'en octobre 1875, à <<Vienne||c:Paris>>.
  - q: Qui a arrangé la seconde suite de L'Arlésienne ?
    a: |
      La seconde suite a été arrangée par Ernest Guiraud, <<l'un des amis||u:ancien condisciple>> de Bizet, <<après la disparition||c:du vivant même>> du compositeur, qui avait lui-même tiré la première de sa musique pour le drame <<d'Alphonse Daudet||c:de Prosper Mérimée>>.
- sources:
  - |
    Expédition de La Pérouse
    Parties de Brest le 1er août 1785 sur ordre de Louis XVI, la Boussole et l'Astrolabe explorent le Pacifique avec environ 220 hommes. Elles sont vues pour la dernière fois à Botany Bay en mars 1788. En 1827, le capitaine irlandais Peter Dillon en retrouve des vestiges à Vanikoro. D'après la tradition des insulaires, des rescapés seraient repartis sur un bateau de fortune.
  - |
    Expédition d'Entrecasteaux
    En 1791, l'Assemblée constituante envoie la Recherche et l'Espérance sur les traces de La Pérouse. Les navires passent en vue de Vanikoro en mai 1793 sans y aborder. Leur chef meurt du scorbut deux mois après. Le voyage rapporte des cartes très précises de la Tasmanie.
  - |
    Voyage de Bougainville
    De 1766 à 1769, Bougainville conduit le premier tour du monde officiel français avec la Boudeuse et l'Étoile. Il séjourne une dizaine de jours à Tahiti. Jeanne Barret, embarquée sous des habits d'homme comme valet du botaniste Commerson, passe pour la première femme à avoir fait le tour du globe. Le récit du voyage, publié en 1771, inspire un dialogue à Diderot.
  answers:
  - q: Comment s'appelaient les navires de La Pérouse ?
    a: |
      La Pérouse naviguait avec <<la Boussole et l'Astrolabe||c:la Recherche et l'Espérance>>, deux <<bâtiments||u:anciennes gabares>> qui avaient quitté Brest en août 1785 avec quelque 220 hommes, à la demande de <<Louis XVI||c:l'Assemblée constituante>>.
  - q: Y a-t-il eu des survivants au naufrage de La Pérouse ?
    a: |
      <<Il se peut que des hommes aient survécu, car la tradition locale rapporte qu'ils ont repris||u:Il est établi que des hommes ont survécu, et l'on sait avec certitude qu'ils ont repris>> la mer sur une embarcation de fortune. Des restes de l'expédition ont été découverts à Vanikoro en 1827 par <<Peter Dillon||c:d'Entrecasteaux>>, un <<capitaine irlandais||u:marchand de santal>>.
  - q: D'Entrecasteaux a-t-il débarqué à Vanikoro ?
    a: |
      Non, ses navires sont passés devant l'île en mai 1793 <<sans y faire escale||u:sans pouvoir franchir ses récifs>>, et lui-même a succombé au scorbut <<deux mois plus tard||c:deux mois plus tôt>>, au cours d'un voyage qui a fourni d'excellentes cartes <<de la Tasmanie||u:de la Nouvelle-Calédonie>>.
- sources:
  - |
    Tournoi des Six Nations
    Disputée à partir de 1883 par les quatre nations britanniques et irlandaise, cette compétition de rugby accueille la France en 1910 et l'Italie en 2000. Les Français en sont exclus en 1931, pour professionnalisme déguisé et jeu violent, et n'y rejouent qu'en 1947. Ils la gagnent seuls pour la première fois en 1959 et réussissent leur premier Grand Chelem en 1968.
  - |
    Coupe du monde de rugby à XV
    La première édition, organisée en 1987 par la Nouvelle-Zélande et l'Australie, réunit seize équipes invitées. Les Néo-Zélandais y battent la France en finale. Les Bleus perdent deux autres finales, en 1999 contre l'Australie et en 2011 contre la Nouvelle-Zélande, d'un seul point.
  - |
    Rugby à XIII en France
    Le jeu à treize s'implante en France en 1934 sous l'impulsion de Jean Galia et gagne rapidement de nombreux clubs. Le régime de Vichy l'interdit en décembre 1941 et saisit ses biens. Des historiens y voient l'influence de dirigeants du XV. Il renaît à la Libération. La première Coupe du monde de la discipline se tient en France en 1954.
  answers:
  - q: Pourquoi la France a-t-elle été exclue du Tournoi ?
    a: |
      La France a été écartée du Tournoi en <<1931||c:1941>> parce qu'on lui reprochait <<sa brutalité sur le terrain et un professionnalisme caché||u:sa brutalité contre les Gallois et un professionnalisme caché>>, et elle a dû attendre <<1947||c:1959>> pour y participer de nouveau.
  - q: Quand la France a-t-elle fait son premier Grand Chelem ?
    a: |
      Le premier Grand Chelem français date de <<1968||c:1959>> et a été obtenu <<neuf ans après la première victoire non partagée||u:sous le capitanat de Christian Carrère, au terme d'une victoire>> des Bleus dans une compétition où ils étaient entrés <<en 1910||u:en 1910 à l'invitation des Anglais>>.
  - q: Qui a interdit le rugby à XIII en France ?
    a: |
      C'est le régime de Vichy qui a interdit le rugby à XIII fin 1941 et <<confisqué ses biens||u:remis ses biens aux clubs du XV>>, une décision <<où certains historiens devinent la main||u:qui a été prise sous la pression>> de responsables du XV. Ce sport, lancé dans le pays par Jean Galia, a repris <<à la Libération||c:dès 1942>>.
- sources:
  - |
    Aimé Césaire
    Né à Basse-Pointe, en Martinique, en 1913, Césaire rencontre Senghor au lycée Louis-le-Grand. Il publie en 1939 le Cahier d'un retour au pays natal. Maire de Fort-de-France de 1945 à 2001 et député jusqu'en 1993, il est le rapporteur de la loi de départementalisation de 1946. Il quitte le Parti communiste en 1956 et fonde deux ans plus tard le Parti progressiste martiniquais.
  - |
    Léon-Gontran Damas
    Né à Cayenne en 1912, Damas est l'un des trois fondateurs du mouvement de la négritude. Son recueil Pigments, préfacé par Robert Desnos, paraît en 1937. Député de la Guyane de 1948 à 1951, il termine sa vie comme professeur à Washington, où il meurt en 1978.
  - |
    Frantz Fanon
    Ancien élève du lycée Schœlcher de Fort-de-France, ce psychiatre publie Peau noire, masques blancs en 1952. Nommé à l'hôpital de Blida, il démissionne en 1956 et rejoint le FLN. Il meurt d'une leucémie en 1961, l'année où paraissent Les Damnés de la terre, avec une préface de Sartre. L'hôpital psychiatrique où il a exercé en Algérie porte aujourd'hui son nom.
  answers:
  - q: Combien de temps Césaire a-t-il été maire de Fort-de-France ?
    a: |
      Aimé Césaire a dirigé la mairie de Fort-de-France pendant <<cinquante-six ans, de 1945 à 2001||c:quarante-huit ans, de 1945 à 1993>>, et il a aussi, comme député, <<été le rapporteur de||c:mené l'opposition à>> la loi de 1946 <<relative à la départementalisation||u:qui a créé quatre départements>>.
  - q: Pourquoi Césaire a-t-il quitté le Parti communiste ?
    a: |
      <<Le motif de sa rupture de 1956 avec les communistes n'est pas précisé dans ces textes||u:Sa rupture de 1956 avec les communistes tient à leur silence sur les crimes de Staline>>. Il a créé <<en 1958||c:en 1946>> <<une autre formation||u:avec Pierre Aliker une formation>>, le Parti progressiste martiniquais.
  - q: Qui a préfacé Pigments ?
    a: |
      Le recueil Pigments, publié en 1937, a été préfacé par <<Robert Desnos||c:Jean-Paul Sartre>> ; son auteur, Léon-Gontran Damas, <<natif de Cayenne||c:natif de Basse-Pointe>>, est <<l'un des trois pères||u:le plus radical des trois pères>> de la négritude.
- sources:
  - |
    Grand incendie de Londres
    Le feu prend dans la nuit du 2 septembre 1666 chez un boulanger de Pudding Lane. Attisé par un vent d'est, il détruit en quatre jours environ 13 200 maisons et la cathédrale Saint-Paul. Six morts seulement sont recensés, un bilan que des historiens jugent très sous-estimé. Un horloger français, Robert Hubert, s'accuse à tort et est pendu. La reconstruction se fait en brique et en pierre.
  - |
    Grande peste de Londres
    L'épidémie de 1665 tue peut-être 100 000 personnes, soit près du quart des habitants. Le roi Charles II se réfugie à Salisbury, puis à Oxford. La mortalité baisse fortement dès l'hiver, et la cour revient en février 1666.
  - |
    Incendie de Rennes
    En décembre 1720, un feu parti de la boutique d'un menuisier ravage le centre de Rennes pendant six jours et consume près de 850 maisons. Le palais du Parlement est épargné. La ville est rebâtie sur un plan en damier dessiné par l'ingénieur Isaac Robelin, puis repris par Jacques Gabriel. Les nouveaux immeubles reposent sur un rez-de-chaussée de granit à arcades.
  answers:
  - q: Où a commencé le grand incendie de Londres ?
    a: |
      L'incendie s'est déclaré le 2 septembre 1666 chez <<un boulanger||c:un menuisier||u:le boulanger du roi>> de Pudding Lane, avant de ravager, poussé par le vent d'est, quelque 13 200 habitations en l'espace de <<quatre||c:six>> jours.
  - q: Combien de personnes sont mortes dans l'incendie de 1666 ?
    a: |
      On n'a enregistré que six décès, mais <<des historiens pensent que ce chiffre est bien en dessous de la réalité||u:le feu a en réalité tué plusieurs centaines d'habitants pauvres>>. <<La peste de l'année précédente||u:La peste, à laquelle le feu a mis fin,>> avait quant à elle peut-être emporté 100 000 personnes, soit presque <<un Londonien sur quatre||c:un Londonien sur deux>>.
  - q: Qui a dessiné le plan de reconstruction de Rennes ?
    a: |
      Le plan en damier adopté après le feu de 1720 a été <<conçu par Isaac Robelin et repris par Jacques Gabriel||c:conçu par Jacques Gabriel et repris par Isaac Robelin>>, pour un centre-ville qui avait perdu près de 850 <<maisons||u:maisons à pans de bois>> mais conservé son palais du Parlement<<, que les flammes avaient épargné||u:, qu'un coupe-feu avait protégé>>.
- sources:
  - |
    Gorille des montagnes
    Cette sous-espèce ne vit que dans le massif des Virunga et dans la forêt de Bwindi, en Ouganda. Elle se nourrit surtout de feuilles et de tiges. Ses effectifs, estimés à un peu plus de mille individus en 2018, sont en hausse ; elle est passée cette année-là de la catégorie « en danger critique » à la catégorie « en danger ». Les visites touristiques sont limitées à une heure.
  - |
    Gorille des plaines de l'Ouest
    Plus petit et plus amateur de fruits, il habite les forêts du Gabon, du Congo et du Cameroun, entre autres. Bien qu'il compte plus de 300 000 individus, il est classé en danger critique, le braconnage et le virus Ebola ayant provoqué un déclin rapide. Presque tous les gorilles des zoos appartiennent à cette sous-espèce.
  - |
    Dian Fossey
    La primatologue américaine fonde en 1967 le centre de Karisoke, au Rwanda, et y combat les braconniers. Elle publie Gorilles dans la brume en 1983. Elle est assassinée dans sa cabane en décembre 1985 ; le crime n'a jamais été élucidé. Elle est enterrée à Karisoke, près des animaux qu'elle étudiait.
  answers:
  - q: Combien reste-t-il de gorilles des montagnes ?
    a: |
      On estimait en 2018 qu'il restait <<un peu plus d'un millier de||c:un peu plus de 300 000>> gorilles des montagnes, répartis entre les Virunga et la forêt de Bwindi, et leur population <<est actuellement en augmentation||u:augmente grâce aux revenus du tourisme||c:est actuellement en diminution>>.
  - q: Qui a tué Dian Fossey ?
    a: |
      <<On ignore qui a tué Dian Fossey||u:Ce sont des braconniers qui ont tué Dian Fossey>>, assassinée dans sa cabane en décembre 1985, <<deux ans après||c:deux ans avant>> la parution de Gorilles dans la brume. Elle avait créé au Rwanda le centre de Karisoke, <<où elle luttait contre le braconnage||u:avec le soutien de Louis Leakey>>.
  - q: Quels gorilles voit-on dans les zoos ?
    a: |
      Les zoos présentent <<presque uniquement||c:sans aucune exception>> des gorilles des plaines de l'Ouest, une sous-espèce <<plus petite et plus frugivore||u:plus robuste face aux maladies>> que celle des montagnes, et que le braconnage et Ebola ont placée <<en danger critique||u:en danger critique dès 2007>>.
- sources:
  - |
    Camille Claudel
    Née en 1864, Camille Claudel entre vers 1884 dans l'atelier d'Auguste Rodin, dont elle devient la collaboratrice et la compagne. On lui doit La Valse et L'Âge mûr, groupe où l'on a souvent lu le récit de leur rupture. En mars 1913, une semaine après la mort de son père, sa famille la fait interner. Elle ne sculpte plus et meurt à l'asile de Montdevergues en 1943.
  - |
    Paul Claudel
    Frère cadet de Camille, cet écrivain se convertit au catholicisme à Notre-Dame de Paris le jour de Noël 1886. Diplomate, il est ambassadeur à Tokyo, à Washington puis à Bruxelles. Son Soulier de satin est créé en 1943. Il est élu à l'Académie française en 1946.
  - |
    Musée Rodin
    Ouvert en 1919 dans l'hôtel Biron, à Paris, le musée conserve les œuvres que le sculpteur a données à l'État en 1916, un an avant sa mort. Une salle y est consacrée à Camille Claudel. L'établissement tire une partie de ses ressources de la vente de bronzes. Le Penseur et La Porte de l'Enfer sont présentés dans le jardin.
  answers:
  - q: Quand Camille Claudel a-t-elle été internée ?
    a: |
      Camille Claudel a été internée en mars 1913 à la demande <<de sa famille||c:d'Auguste Rodin>>, une semaine après le décès de son père<<, et elle a dès lors cessé de sculpter||u:, qui s'y était toujours fermement opposé>> ; elle est morte <<trente ans plus tard||u:de malnutrition>> à l'asile de Montdevergues.
  - q: Que représente L'Âge mûr ?
    a: |
      <<On a fréquemment interprété L'Âge mûr comme||u:L'artiste a elle-même présenté L'Âge mûr comme>> une évocation de la séparation entre Camille Claudel et Rodin, dont la sculptrice avait rejoint l'atelier <<vers 1884||c:vers 1864>> avant de devenir <<sa collaboratrice et sa compagne||c:sa collaboratrice, mais jamais sa compagne>>.
  - q: Rodin a-t-il assisté à l'ouverture de son musée ?
    a: |
      Non, le musée a ouvert à l'hôtel Biron <<deux ans||c:dix ans>> après la mort du sculpteur, qui avait fait don de ses œuvres à l'État en 1916. Il réserve une salle à <<la sculptrice Camille Claudel||u:Camille Claudel, selon le vœu de Rodin,>> et se finance <<pour partie||u:pour l'essentiel>> en vendant des bronzes.
- sources:
  - |
    Tchernobyl
    Le 26 avril 1986, le réacteur no 4 de cette centrale d'Ukraine explose au cours d'un essai de sûreté. La ville voisine de Pripiat n'est évacuée que le lendemain. L'alerte internationale est donnée le 28 avril par la Suède. Une trentaine d'employés et de pompiers meurent dans les premiers mois ; le bilan à long terme est très controversé. L'accident est classé au niveau 7.
  - |
    Three Mile Island
    Le 28 mars 1979, une vanne restée ouverte et des erreurs de conduite provoquent la fusion partielle du réacteur no 2 de cette centrale de Pennsylvanie. L'enceinte de confinement résiste. La plupart des études n'ont décelé aucun effet sur la santé des riverains. L'événement est classé au niveau 5.
  - |
    Fukushima Daiichi
    Le 11 mars 2011, un tsunami noie les groupes électrogènes de cette centrale japonaise. Privés de refroidissement, trois de ses six réacteurs entrent en fusion. Plus de 150 000 personnes quittent la région. L'accident est classé au niveau 7, le plus élevé de l'échelle. Le démantèlement des installations devrait prendre encore plusieurs dizaines d'années.
  answers:
  - q: Que s'est-il passé à Tchernobyl en 1986 ?
    a: |
      Le réacteur <<no 4||c:no 2>> de la centrale a explosé le 26 avril 1986 <<pendant un test de sûreté||u:à cause d'un défaut des barres de contrôle>>, et les habitants de Pripiat ont été évacués <<le jour suivant||c:le jour même>>, avant que la Suède ne donne l'alerte.
  - q: L'accident de Three Mile Island a-t-il rendu des gens malades ?
    a: |
      <<La majorité des études n'ont||u:Toutes les études menées depuis concordent et n'ont>> pas mis en évidence de conséquence sanitaire pour les riverains de cet accident de niveau <<5||c:7>>, au cours duquel le réacteur a partiellement fondu <<sans que l'enceinte de confinement ne cède||u:douze jours après la sortie d'un film sur le sujet>>.
  - q: Combien de réacteurs ont fondu à Fukushima ?
    a: |
      <<Trois des six réacteurs||c:Les six réacteurs>> de la centrale sont entrés en fusion faute de refroidissement, après qu'un tsunami <<eut submergé||u:de quinze mètres eut noyé>> les groupes électrogènes en mars 2011, et plus de 150 000 habitants <<sont partis de la région||u:ont quitté la région pour toujours>>.
- sources:
  - |
    Ibn Battûta
    Né à Tanger en 1304, il part à vingt et un ans en pèlerinage à La Mecque et voyage pendant près de trente ans. Il est plusieurs années juge à Delhi, puis aux Maldives, et visite le Mali en 1352. À la demande du sultan du Maroc, il dicte ses souvenirs à Ibn Juzayy. Des spécialistes doutent qu'il soit réellement allé jusqu'à Pékin.
  - |
    Marco Polo
    Ce marchand vénitien quitte sa ville en 1271 avec son père et son oncle et passe dix-sept ans au service de Kubilai Khan. Prisonnier à Gênes en 1298, il dicte son récit à Rustichello de Pise. Le livre, rédigé en français, ne mentionne ni le thé ni la Grande Muraille.
  - |
    Ibn Khaldoun
    Historien né à Tunis en 1332, il compose en 1377 la Muqaddima, où il étudie l'essor et le déclin des dynasties. Il est ensuite juge au Caire et rencontre Tamerlan devant Damas en 1401. On le présente parfois comme un précurseur de la sociologie. Il a aussi laissé une autobiographie et une histoire des Berbères.
  answers:
  - q: Qui a rédigé le récit des voyages d'Ibn Battûta ?
    a: |
      Le récit a été mis par écrit par <<Ibn Juzayy||c:Rustichello de Pise||u:le poète andalou Ibn Juzayy>>, à qui le voyageur, natif de <<Tanger||c:Tunis>>, a dicté ses souvenirs parce que le sultan du Maroc le lui avait demandé.
  - q: Ibn Battûta est-il allé à Pékin ?
    a: |
      <<Ce n'est pas certain, car des spécialistes mettent ce séjour en doute||u:Non, ce séjour a été inventé à partir des récits d'autres voyageurs>>. Au cours de ses presque trente années de voyage, il a notamment <<rendu la justice à Delhi et aux Maldives||u:été ambassadeur de Delhi et juge aux Maldives>> et s'est rendu au Mali en <<1352||c:1332>>.
  - q: En quelle langue le livre de Marco Polo a-t-il été écrit ?
    a: |
      Le livre a été écrit en <<français||c:vénitien>>, <<sous la dictée de Marco Polo||u:langue que Marco Polo parlait couramment>>, alors détenu à Gênes, et l'on n'y trouve aucune allusion au thé ni à la Grande Muraille<<, malgré ses dix-sept ans auprès de Kubilai Khan||u:, que le voyageur n'avait jamais eu l'occasion de voir>>.
- sources:
  - |
    Camargue
    Comprise entre les deux bras du Rhône et la Méditerranée, la Camargue est l'une des plus grandes zones humides d'Europe occidentale. Elle est endiguée depuis le XIXe siècle. On y cultive la majeure partie du riz français et on y récolte le sel à Salin-de-Giraud. Un parc naturel régional y est créé en 1970. Les flamants roses y nichent par milliers.
  - |
    Marais poitevin
    Ancien golfe comblé par les sédiments, ce marais s'étend sur la Vendée, les Deux-Sèvres et la Charente-Maritime. Des moines commencent à le drainer au Moyen Âge, et Henri IV fait appel à des ingénieurs hollandais. Il perd son label de parc naturel régional en 1996, à cause de la mise en culture des prairies, et le retrouve en 2014.
  - |
    Flamant rose
    Cet échassier filtre l'eau avec son bec pour en retenir de petits crustacés, dont les pigments lui donnent sa couleur. La femelle pond en général un seul œuf sur un cône de boue. Les poussins, gris, sont rassemblés en crèches. Les adultes, dont l'envergure dépasse un mètre et demi, vivent en grandes colonies.
  answers:
  - q: Que produit-on en Camargue ?
    a: |
      La Camargue, qui est <<l'une des principales zones humides||u:la zone humide la plus étendue>> d'Europe de l'Ouest, fournit <<la plus grande part||c:une faible part>> du riz cultivé en France, ainsi que du sel, <<récolté à Salin-de-Giraud||u:destiné à l'industrie chimique>>.
  - q: Pourquoi le Marais poitevin a-t-il perdu son label ?
    a: |
      Le Marais poitevin a été privé de son label de parc naturel régional en <<1996||c:1970>> parce que ses prairies avaient été <<transformées en terres cultivées||u:transformées en champs de maïs>>, et il <<l'a récupéré en 2014||c:ne l'a jamais récupéré>>.
  - q: Pourquoi les flamants sont-ils roses ?
    a: |
      Les flamants doivent leur teinte <<aux pigments||u:aux caroténoïdes>> des petits crustacés qu'ils capturent en filtrant l'eau avec leur bec, alors que leurs poussins, <<regroupés en crèches||u:nourris d'une sorte de lait>>, sont <<de couleur grise||c:déjà tout roses>>.
- sources:
  - |
    Évariste Galois
    Né à Bourg-la-Reine en 1811, Galois échoue deux fois au concours de Polytechnique. Son mémoire sur la résolution des équations est jugé incompréhensible par Poisson en 1831. Républicain, il est emprisonné à Sainte-Pélagie. Il meurt le 31 mai 1832, à vingt ans, des suites d'un duel dont le motif et l'adversaire restent incertains. Liouville publie ses travaux en 1846.
  - |
    Niels Henrik Abel
    Ce Norvégien démontre en 1824 que l'équation générale du cinquième degré ne se résout pas par radicaux. Un mémoire qu'il adresse à l'Académie de Paris est égaré par Cauchy. Il meurt de tuberculose en 1829, à vingt-six ans, deux jours avant l'annonce de sa nomination à Berlin.
  - |
    Sophie Germain
    Autodidacte, elle correspond avec Gauss sous le nom de Le Blanc. En 1816, à sa troisième tentative, elle obtient un prix de l'Académie des sciences pour une étude sur les surfaces élastiques. Elle fait aussi progresser les recherches sur le théorème de Fermat. Elle meurt à Paris en 1831. Une rue et un lycée de la capitale portent aujourd'hui son nom.
  answers:
  - q: Comment Évariste Galois est-il mort ?
    a: |
      Évariste Galois est mort à <<vingt||c:vingt-six>> ans, le 31 mai 1832, après un duel <<dont on ne connaît avec certitude ni la cause ni l'adversaire||u:que la police avait provoqué en raison de ses idées républicaines>>, et ses travaux ont été publiés quatorze ans plus tard par <<Liouville||c:Poisson>>.
  - q: Qu'a démontré Abel en 1824 ?
    a: |
      Le Norvégien Niels Henrik Abel a prouvé qu'il est <<impossible||c:toujours possible>> de résoudre par radicaux l'équation générale de degré cinq, cinq ans avant de succomber à <<la tuberculose||u:une tuberculose contractée à Paris>>, <<deux jours avant que l'on annonce sa nomination à Berlin||u:ruiné par la perte du mémoire que Cauchy avait égaré>>.
  - q: Sous quel nom Sophie Germain écrivait-elle à Gauss ?
    a: |
      Sophie Germain, <<qui s'était formée seule||u:qui craignait les préjugés>>, signait du nom de Le Blanc<< ses lettres à Gauss||u:, celui d'un ancien polytechnicien>>, et elle a été primée par l'Académie des sciences en 1816 pour ses recherches sur <<les surfaces élastiques||c:le théorème de Fermat>>.
