- sources:
  - |
    Le 29 mai 1953, le Néo-Zélandais Edmund Hillary et le Sherpa Tenzing Norgay atteignent le sommet de l'Everest par le versant népalais, au sein d'une expédition britannique dirigée par John Hunt. Ils utilisent de l'oxygène. Il faut attendre 1978 pour que Reinhold Messner et Peter Habeler réussissent sans bouteilles.
  - |
    L'Annapurna est le premier sommet de plus de 8 000 mètres à avoir été gravi : Maurice Herzog et Louis Lachenal y parviennent le 3 juin 1950. Gravement gelés, ils sont secourus à la descente par Lionel Terray et Gaston Rébuffat et subissent plusieurs amputations.
  - |
    George Mallory et Andrew Irvine ont disparu sur l'arête nord-est de l'Everest en 1924. Le corps de Mallory a été retrouvé en 1999, sans que l'on sache s'il avait atteint la cime.
  answers:
  - q: Quel a été le premier 8 000 conquis ?
    a: |
      <<L'Annapurna||c:L'Everest>>, en juin 1950, par Herzog et Lachenal. Tous deux ont été amputés <<à la suite de graves gelures||u:sans anesthésie sur le chemin du retour>>.
  - q: Mallory est-il arrivé au sommet ?
    a: |
      <<On l'ignore||u:Très probablement pas>>, même si sa dépouille a été découverte en 1999<<||u: à plus de 8 100 mètres>>. Il avait disparu en 1924 avec Irvine.
  - q: Qui a gravi l'Everest sans oxygène en premier ?
    a: |
      <<Messner et Habeler||c:Hillary et Tenzing>>, en 1978, <<vingt-cinq ans après l'ascension de 1953||u:un exploit que les médecins jugeaient impossible>>.
- sources:
  - |
    La révolution belge éclate à Bruxelles le 25 août 1830, à la sortie d'une représentation de La Muette de Portici. Après les combats de septembre, les troupes de Guillaume Ier se retirent de la ville et un gouvernement provisoire proclame l'indépendance le 4 octobre. Les Pays-Bas ne la reconnaîtront qu'en 1839.
  - |
    Le Congrès national offre d'abord la couronne au duc de Nemours, mais son père, Louis-Philippe, la refuse. Léopold de Saxe-Cobourg est alors choisi. Il prête serment le 21 juillet 1831, date dont l'anniversaire est devenu la fête nationale.
  - |
    Son fils Léopold II règne de 1865 à 1909. À partir de 1885, il gouverne à titre personnel l'État indépendant du Congo, que la Belgique annexe en 1908 après une campagne internationale contre les exactions qui y sont commises.
  answers:
  - q: Que commémore le 21 juillet en Belgique ?
    a: |
      Cette fête rappelle <<le serment prêté par Léopold de Saxe-Cobourg||c:la proclamation de l'indépendance du pays>> en 1831<<||u:, sur la place Royale de Bruxelles>>.
  - q: Pourquoi le duc de Nemours n'est-il pas devenu roi des Belges ?
    a: |
      Parce que son père, Louis-Philippe, a décliné l'offre<<||u: pour ne pas froisser l'Angleterre>>. Le choix s'est ensuite porté sur <<Léopold de Saxe-Cobourg||c:Léopold II>>.
  - q: Quand le Congo est-il devenu une colonie belge ?
    a: |
      En <<1908||c:1885>>, à la suite de protestations internationales contre les violences <<perpétrées sur place||u:liées à la récolte du caoutchouc>>. Léopold II le dirigeait jusque-là en son nom propre.
- sources:
  - |
    Les marées résultent de l'attraction de la Lune et, dans une moindre mesure, du Soleil. Lorsque les trois astres sont alignés, à la pleine et à la nouvelle lune, leurs effets s'ajoutent : ce sont les vives-eaux. Aux quartiers se produisent les mortes-eaux. En France, leur importance est exprimée par un coefficient allant de 20 à 120.
  - |
    Le marnage atteint environ 16 mètres dans la baie de Fundy, au Canada, et 14 mètres dans celle du Mont-Saint-Michel. En Méditerranée, il se limite en général à quelques dizaines de centimètres.
  - |
    Inaugurée en 1966, l'usine marémotrice de la Rance dispose de vingt-quatre turbines pour une puissance de 240 mégawatts. Elle est restée la plus puissante du monde jusqu'à l'ouverture, en 2011, de celle de Sihwa, en Corée du Sud.
  answers:
  - q: Quand ont lieu les vives-eaux ?
    a: |
      <<À la nouvelle et à la pleine lune||c:Au premier et au dernier quartier>>, lorsque les attractions lunaire et solaire se cumulent. <<Le Soleil y joue un rôle moindre que la Lune.||u:Elles sont les plus fortes aux équinoxes.>>
  - q: Y a-t-il des marées en Méditerranée ?
    a: |
      Oui, mais elles ne font généralement que quelques dizaines de centimètres, <<contre 14 mètres au Mont-Saint-Michel||u:parce que cette mer est presque fermée>>.
  - q: L'usine de la Rance est-elle la plus puissante du monde ?
    a: |
      <<Elle ne l'est plus depuis 2011.||c:Elle l'est toujours, depuis 1966.>> Ses vingt-quatre turbines totalisent 240 MW<<||u:, de quoi alimenter une ville comme Rennes>>.
- sources:
  - |
    Le 6 juillet 1885, Louis Pasteur fait inoculer son vaccin contre la rage à Joseph Meister, un Alsacien de neuf ans mordu par un chien. N'étant pas médecin, il confie les injections au docteur Grancher. L'enfant en reçoit treize en dix jours et ne développe pas la maladie. Il deviendra gardien de l'Institut Pasteur, inauguré en 1888 grâce à une souscription internationale.
  - |
    En 1796, le médecin anglais Edward Jenner avait protégé le jeune James Phipps de la variole en lui inoculant la vaccine, une maladie bénigne des vaches. La variole a été déclarée éradiquée en 1980.
  - |
    Le BCG, mis au point à Lille par Albert Calmette et Camille Guérin, est administré pour la première fois à un nourrisson en 1921. Il protège surtout contre les formes graves de la tuberculose de l'enfant.
  answers:
  - q: Pasteur a-t-il lui-même vacciné Joseph Meister ?
    a: |
      Non, il a laissé ce soin au docteur <<Grancher||c:Calmette>>, car il n'était pas médecin. Le garçon a reçu treize piqûres <<en dix jours||u:dans l'abdomen>>.
  - q: Comment l'Institut Pasteur a-t-il été financé ?
    a: |
      Par une collecte de fonds internationale<<||u:, à laquelle le tsar a contribué>>. Il a été inauguré en 1888, et Joseph Meister y a plus tard travaillé comme <<gardien||u:préparateur>>.
  - q: Contre quoi protège le BCG ?
    a: |
      Principalement contre les formes sévères de <<tuberculose||c:variole>> chez l'enfant. Il a été conçu à Lille <<par Calmette et Guérin||u:après treize ans de recherches>>.
- sources:
  - |
    Le stade Roland-Garros est construit en 1928 pour permettre aux Mousquetaires de défendre la coupe Davis gagnée l'année précédente aux États-Unis. Il porte le nom d'un aviateur, auteur en 1913 de la première traversée aérienne de la Méditerranée et tué au combat en 1918. Le court central est couvert d'un toit rétractable depuis 2020.
  - |
    Rafael Nadal a remporté quatorze fois le tournoi, entre 2005 et 2022. Chez les femmes, le record appartient à Chris Evert, avec sept titres. Yannick Noah, vainqueur de Mats Wilander en 1983, est le dernier Français sacré en simple messieurs ; Mary Pierce a gagné en 2000.
  - |
    Fondé en 1877, Wimbledon est le plus ancien tournoi du Grand Chelem. Il se joue sur gazon et Roger Federer s'y est imposé huit fois.
  answers:
  - q: Qui était Roland Garros ?
    a: |
      Un pilote, le premier à avoir franchi <<la Méditerranée||c:la Manche>> en avion, en 1913. Il est mort au combat en 1918<<||u:, à la veille de ses trente ans>>.
  - q: Qui détient le record de victoires à Roland-Garros ?
    a: |
      Rafael Nadal, avec quatorze titres<<||u: et aucune finale perdue>>. Côté féminin, Chris Evert en compte <<sept||c:huit>>.
  - q: Quel est le dernier Français à avoir gagné chez les hommes ?
    a: |
      C'est Yannick Noah, qui a battu <<Mats Wilander||u:le tenant du titre Mats Wilander>> <<en 1983||u:en trois sets en 1983>>.
- sources:
  - |
    Le domaine de Chambord est mis en chantier en 1519 à la demande de François Ier, qui n'y passera que quelques dizaines de jours. Le château compte 426 pièces et 282 cheminées. Son escalier à double révolution a peut-être été inspiré par Léonard de Vinci, mort à Amboise quelques mois avant le début des travaux. Le nom de l'architecte est inconnu. Le parc est ceint d'un mur de 32 kilomètres.
  - |
    Chenonceau, bâti sur le Cher, est offert par Henri II à Diane de Poitiers, qui fait construire le pont. À la mort du roi, Catherine de Médicis oblige la favorite à l'échanger contre Chaumont, puis élève la galerie. Pendant la Première Guerre mondiale, celle-ci sert d'hôpital militaire, aux frais de la famille Menier, propriétaire des lieux.
  answers:
  - q: Léonard de Vinci a-t-il conçu Chambord ?
    a: |
      On ne connaît pas l'architecte. Léonard <<pourrait avoir inspiré||u:a assurément inspiré>> l'escalier, mais il est mort <<peu avant||c:peu après>> l'ouverture du chantier.
  - q: Qui a fait construire la galerie de Chenonceau ?
    a: |
      <<Catherine de Médicis||c:Diane de Poitiers>>, après la mort d'Henri II. Cette galerie <<a accueilli un hôpital pendant la Grande Guerre||u:a servi de passage vers la zone libre en 1940>>.
  - q: François Ier a-t-il beaucoup vécu à Chambord ?
    a: |
      Non, quelques dizaines de jours en tout, <<bien qu'il en ait ordonné la construction||u:car le château était impossible à chauffer>>.
- sources:
  - |
    Le tribunal de commerce de Saint-Aubrac a placé mardi la verrerie Montarlot en redressement judiciaire, avec une période d'observation de six mois. L'entreprise, qui emploie 214 personnes, a vu sa facture de gaz tripler en deux ans. La production se poursuit et les salaires sont garantis. Les candidats à la reprise ont jusqu'au 15 mai pour se déclarer.
  - |
    Selon une source syndicale, deux industriels auraient visité le site, ce que la direction refuse de commenter. La déléguée Nadia Ferhaoui étudie de son côté une reprise en coopérative. La région se dit prête à examiner une aide, sans avancer de montant.
  - |
    La cristallerie Montarlot Frères, fondée par une autre branche de la famille, n'est pas concernée. Elle compte 48 salariés et exporte les deux tiers de sa production.
  answers:
  - q: La verrerie Montarlot a-t-elle fermé ?
    a: |
      Non, elle est en <<redressement||c:liquidation>> judiciaire et continue de produire. Ses 214 salariés <<sont assurés d'être payés||u:sont assurés de garder leur poste>>.
  - q: Y a-t-il des repreneurs ?
    a: |
      <<D'après une source syndicale, deux industriels seraient venus sur place.||u:Deux industriels ont déjà remis une offre de reprise au tribunal.>> Un projet de coopérative est aussi à l'étude, et les candidatures sont ouvertes jusqu'au 15 mai.
  - q: La région va-t-elle aider l'entreprise ?
    a: |
      Elle <<accepte d'étudier un soutien||u:s'est engagée à verser un soutien>>, mais n'a donné aucun chiffre. La verrerie a subi un <<triplement||c:doublement>> de ses dépenses de gaz en deux ans.
- sources:
  - |
    Découverte en 1930 par Clyde Tombaugh, Pluton a été tenue pour la neuvième planète jusqu'en 2006. L'Union astronomique internationale l'a alors reclassée parmi les planètes naines, parce qu'elle n'a pas fait le vide autour de son orbite. Elle possède cinq satellites connus, dont le plus grand est Charon. La sonde New Horizons l'a survolée en juillet 2015.
  - |
    Neptune a été trouvée par le calcul. Urbain Le Verrier déduit sa position des irrégularités du mouvement d'Uranus, et Johann Galle l'observe à Berlin le 23 septembre 1846, à moins d'un degré de l'endroit prévu. Seule Voyager 2 l'a approchée, en 1989.
  - |
    Éris, identifiée en 2005, est un peu plus petite que Pluton, mais plus massive d'environ 27 %. Il lui faut plus de cinq siècles pour faire le tour du Soleil.
  answers:
  - q: Pourquoi Pluton n'est-elle plus une planète ?
    a: |
      Elle a perdu ce statut en 2006 parce qu'elle <<n'a pas dégagé le voisinage de son orbite||u:suit une orbite trop inclinée et allongée>>. Elle est depuis rangée parmi les planètes naines<<||u:, avec Cérès>>.
  - q: Qui a découvert Neptune ?
    a: |
      <<Le Verrier a calculé sa position et Galle l'a observée||c:Galle a calculé sa position et Le Verrier l'a observée>> en 1846. Le calcul partait des anomalies de la trajectoire d'Uranus<<||u:, également étudiées par John Adams>>.
  - q: Éris est-elle plus grosse que Pluton ?
    a: |
      Sa taille est légèrement <<inférieure||c:supérieure>>, et sa masse plus élevée de quelque 27 %<<||u:, car elle contient plus de roche>>.
- sources:
  - |
    Esclave affranchi, Toussaint Louverture rejoint l'insurrection qui soulève Saint-Domingue en 1791. Rallié à la République en 1794, il promulgue en 1801 une constitution qui le nomme gouverneur à vie. Bonaparte envoie contre lui une expédition commandée par le général Leclerc. Arrêté en 1802, Toussaint meurt le 7 avril 1803 au fort de Joux, dans le Doubs.
  - |
    Jean-Jacques Dessalines bat les troupes de Rochambeau à Vertières en novembre 1803 et proclame l'indépendance d'Haïti le 1er janvier 1804, aux Gonaïves. Devenu empereur, il est assassiné en 1806.
  - |
    En 1825, Charles X reconnaît le nouvel État en échange d'une indemnité de 150 millions de francs destinée aux anciens colons. La somme est ramenée à 90 millions en 1838. Haïti doit emprunter à des banques françaises pour la payer.
  answers:
  - q: Qui a proclamé l'indépendance d'Haïti ?
    a: |
      <<Dessalines||c:Toussaint Louverture>>, le premier jour de 1804, quelques semaines après sa victoire <<de Vertières||u:sur une armée décimée par la fièvre jaune>>.
  - q: Comment Toussaint Louverture est-il mort ?
    a: |
      Il est mort <<en avril 1803||u:d'une pneumonie en 1803>> au fort de Joux, l'année suivant son arrestation. <<Les extraits ne précisent pas la cause du décès.||u:Il n'avait jamais été jugé par un tribunal.>>
  - q: Qu'a exigé la France pour reconnaître Haïti ?
    a: |
      Une indemnité pour les anciens colons, fixée d'abord à <<150||c:90>> millions de francs. Le pays <<s'est endetté auprès de banques françaises||u:n'a fini de rembourser qu'en 1947>>.
- sources:
  - |
    Un accident vasculaire cérébral est le plus souvent ischémique : dans environ 80 % des cas, un caillot bouche une artère du cerveau. Les autres sont dus à une hémorragie. Une bouche déformée, la faiblesse d'un bras ou un trouble soudain de la parole doivent faire appeler le 15 sans attendre. L'hypertension en est le premier facteur de risque.
  - |
    La thrombolyse, qui dissout le caillot, peut être pratiquée dans les quatre heures et demie suivant les premiers signes, une fois l'hémorragie écartée par l'imagerie. Chez certains patients, une thrombectomie permet de retirer le caillot à l'aide d'un cathéter.
  - |
    L'accident ischémique transitoire donne les mêmes symptômes, mais ceux-ci disparaissent d'eux-mêmes, généralement en moins d'une heure. Il constitue néanmoins une urgence, car il peut annoncer un AVC.
  answers:
  - q: Quels signes doivent faire penser à un AVC ?
    a: |
      Une déformation de la bouche, un bras sans force ou <<une difficulté subite à parler||u:une perte subite de la vue>>. Il faut alors composer le 15 immédiatement<<||u: et allonger la personne>>.
  - q: Tous les AVC peuvent-ils être traités par thrombolyse ?
    a: |
      Non, l'imagerie doit d'abord exclure un saignement. Le traitement se fait dans les 4 h 30 <<après le début des symptômes||c:après l'arrivée à l'hôpital>>.
  - q: Faut-il consulter si les symptômes disparaissent ?
    a: |
      <<Oui, cela reste une urgence||c:Oui, mais ce n'est pas urgent>> : un accident transitoire <<peut précéder un AVC||u:précède un AVC une fois sur dix>>.
- sources:
  - |
    La première exposition impressionniste s'ouvre le 15 avril 1874 dans l'ancien atelier du photographe Nadar, boulevard des Capucines. Elle réunit une trentaine d'artistes, dont Monet, Renoir, Degas et Berthe Morisot. Le critique Louis Leroy forge le nom du groupe par moquerie, d'après Impression, soleil levant, une vue du port du Havre. Sept autres expositions suivront jusqu'en 1886 ; seul Pissarro participera à toutes.
  - |
    Édouard Manet, dont Le Déjeuner sur l'herbe a fait scandale en 1863, est proche de ces peintres mais n'expose jamais avec eux. Il préfère tenter sa chance au Salon officiel.
  - |
    Claude Monet s'installe à Giverny en 1883. Il y fait creuser un bassin qui lui inspire quelque 250 Nymphéas. Au lendemain de l'armistice de 1918, il en offre de grands panneaux à l'État.
  answers:
  - q: D'où vient le mot « impressionnisme » ?
    a: |
      D'une raillerie de Louis Leroy<<||u: parue dans *Le Charivari*>>, inspirée par un tableau représentant <<le port du Havre||c:le bassin de Giverny>>.
  - q: Manet a-t-il exposé avec les impressionnistes ?
    a: |
      <<Jamais||c:Une seule fois>>, malgré ses liens avec eux. Il misait plutôt sur le Salon officiel<<||u:, où il a fini par obtenir une médaille>>.
  - q: Combien y a-t-il eu d'expositions impressionnistes ?
    a: |
      <<Huit||c:Sept>> au total, de 1874 à 1886. Pissarro<<||u:, le doyen du groupe,>> est le seul à n'en avoir manqué aucune.
- sources:
  - |
    La dune du Pilat, à l'entrée du bassin d'Arcachon, est la plus haute d'Europe : un peu plus de 100 mètres, pour près de 3 kilomètres de long. Poussée par les vents d'ouest, elle avance de un à cinq mètres par an sur la forêt. Son versant tourné vers l'océan est en pente douce, l'autre est abrupt. Elle reçoit environ deux millions de visiteurs par an.
  - |
    Le mont Pilat est un massif de moyenne montagne situé au sud-est de Saint-Étienne. Il culmine à 1 431 mètres au crêt de la Perdrix et forme un parc naturel régional depuis 1974.
  - |
    La forêt des Landes couvre près d'un million d'hectares. Composée surtout de pins maritimes, elle a été largement plantée après une loi de 1857 visant à assainir les marécages.
  answers:
  - q: La dune du Pilat se déplace-t-elle ?
    a: |
      Oui, le vent d'ouest la fait progresser <<vers la forêt||c:vers l'océan>> de un à cinq mètres chaque année<<||u:, et elle a déjà enseveli des maisons>>.
  - q: Quelle est la hauteur de la dune ?
    a: |
      Elle dépasse de peu <<100 mètres||c:1 400 mètres>>, <<ce qui constitue un record en Europe||u:mais perd de la hauteur chaque hiver>>.
  - q: La forêt des Landes est-elle naturelle ?
    a: |
      Elle a été en grande partie plantée à la suite d'une loi de 1857<<||u: voulue par Napoléon III>>, dont le but était <<d'assainir des terres marécageuses||u:de produire de la résine>>.
- sources:
  - |
    Le Conseil constitutionnel comprend neuf membres nommés pour un mandat de neuf ans non renouvelable. Le président de la République, celui du Sénat et celui de l'Assemblée nationale en désignent chacun trois. Les anciens chefs de l'État en sont membres de droit. Ses décisions ne sont susceptibles d'aucun recours.
  - |
    Depuis 1974, soixante députés ou soixante sénateurs peuvent lui déférer une loi avant sa promulgation. Depuis mars 2010, tout justiciable peut contester une loi déjà en vigueur par une question prioritaire de constitutionnalité. Celle-ci est filtrée par le Conseil d'État ou la Cour de cassation, et le Conseil a trois mois pour statuer.
  - |
    Le Conseil d'État, créé en 1799, conseille le gouvernement sur les projets de loi. Il est aussi la plus haute juridiction de l'ordre administratif.
  answers:
  - q: Un citoyen peut-il saisir le Conseil constitutionnel ?
    a: |
      Un justiciable le peut depuis <<2010||c:1974>>, par une question prioritaire de constitutionnalité. Elle passe d'abord par le Conseil d'État ou la Cour de cassation, <<qui servent de filtre||u:qui en rejettent la majorité>>.
  - q: Qui nomme les membres du Conseil constitutionnel ?
    a: |
      Le chef de l'État et les présidents des deux chambres, à raison de trois chacun<<||u:, sans condition de diplôme>>. Le mandat dure neuf ans et <<ne peut pas être reconduit||c:peut être reconduit une fois>>.
  - q: À quoi sert le Conseil d'État ?
    a: |
      Il donne son avis au gouvernement sur les projets de loi et juge au sommet de l'ordre administratif. <<Il existe depuis 1799.||u:Il siège au Palais-Royal.>>
- sources:
  - |
    Louis Braille, né à Coupvray en 1809, se blesse à l'œil à trois ans dans l'atelier de son père, bourrelier, et devient aveugle. Élève à Paris de l'institution fondée par Valentin Haüy, il découvre l'écriture en relief de Charles Barbier, qui note les sons avec douze points. Il la ramène à six points, l'adapte à l'orthographe et publie sa méthode en 1829. Organiste, il conçoit aussi une notation musicale.
  - |
    Le braille n'est officiellement adopté en France qu'en 1854, deux ans après la mort de son inventeur. La dépouille de celui-ci est transférée au Panthéon en 1952.
  - |
    L'abbé de l'Épée avait ouvert vers 1760 une école gratuite pour les sourds, où l'on enseignait par signes. En 1880, le congrès de Milan imposa la méthode orale.
  answers:
  - q: En quoi le braille diffère-t-il du système de Barbier ?
    a: |
      Il emploie <<six points au lieu de douze||c:douze points au lieu de six>> et suit l'orthographe plutôt que les sons<<||u:, ce qui a doublé la vitesse de lecture>>.
  - q: Braille a-t-il vu son système reconnu ?
    a: |
      Pas officiellement : l'adoption date de 1854, et il était mort <<deux ans plus tôt||u:de la tuberculose deux ans plus tôt>>. Il est entré au Panthéon en <<1952||c:1880>>.
  - q: Comment a-t-il perdu la vue ?
    a: |
      À la suite d'une blessure à l'œil, <<survenue à trois ans||u:causée par une alêne>> dans l'atelier paternel.
- sources:
  - |
    Le loup avait disparu de France dans les années 1930. Il y est revenu naturellement depuis l'Italie : un couple est observé dans le Mercantour en novembre 1992. Une meute compte en général quatre ou cinq individus et seul le couple dominant se reproduit. Les jeunes peuvent parcourir des centaines de kilomètres à la recherche d'un territoire.
  - |
    Dans les Pyrénées, il ne restait qu'une poignée d'ours au milieu des années 1990. Des animaux capturés en Slovénie ont été relâchés à partir de 1996. Leur régime est végétal à près de 80 %, mais les attaques de brebis nourrissent l'opposition d'une partie des éleveurs.
  - |
    Le lynx boréal a recolonisé le Jura à partir de lâchers effectués en Suisse dans les années 1970. Les collisions routières sont sa première cause de mortalité connue.
  answers:
  - q: Le loup a-t-il été réintroduit en France ?
    a: |
      Non, il est revenu de lui-même <<d'Italie||c:de Slovénie>><<||u:, profitant de l'exode rural>>. Un couple a été vu en 1992 dans le Mercantour.
  - q: Que mange l'ours des Pyrénées ?
    a: |
      Surtout des végétaux, <<qui forment près de 80 % de son alimentation||u:notamment des myrtilles et des faînes>>. Il s'en prend aussi aux brebis, d'où l'hostilité <<de certains éleveurs||u:de tous les élus locaux>>.
  - q: Qu'est-ce qui menace le lynx ?
    a: |
      D'après le passage, <<les accidents de la route||c:les tirs de braconniers>> arrivent en tête des causes de mort connues<<||u:, avec une quinzaine de cas par an>>.
- sources:
  - |
    Le Minitel est expérimenté en Ille-et-Vilaine en 1980, puis diffusé dans toute la France à partir de 1982. Le terminal est prêté gratuitement aux abonnés, tandis que la plupart des services sont facturés à la durée sur la note de téléphone. L'annuaire électronique s'obtient par le 3611. Le parc culmine à environ 6,5 millions d'appareils en 1993. Le réseau ferme le 30 juin 2012.
  - |
    Dirigé par Louis Pouzin, le projet Cyclades relie à partir de 1973 des ordinateurs de centres de recherche français. Son principe du datagramme influence les concepteurs de TCP/IP. Les crédits sont supprimés à la fin de la décennie au profit du réseau Transpac.
  - |
    Tim Berners-Lee propose le Web au CERN en 1989. Le logiciel est versé dans le domaine public en 1993.
  answers:
  - q: Le Minitel était-il gratuit ?
    a: |
      L'appareil était prêté sans frais, mais on payait la majorité des services <<au temps de connexion||c:par un forfait mensuel>><<||u:, ce qui a enrichi de nombreux éditeurs>>.
  - q: Pourquoi le Minitel a-t-il été arrêté ?
    a: |
      <<Le texte ne l'explique pas.||u:Internet l'avait rendu obsolète.>> Le service a pris fin en juin 2012, après un pic d'environ 6,5 millions de terminaux en <<1993||c:1982>>.
  - q: Qu'était Cyclades ?
    a: |
      Un réseau d'ordinateurs français piloté par Louis Pouzin, dont le datagramme a inspiré TCP/IP. Il a perdu son financement <<au bénéfice de Transpac||u:sous la pression des PTT>>.
- sources:
  - |
    Tombouctou, aux portes du Sahara, devient au XIVe siècle un carrefour du commerce du sel et de l'or. La mosquée Djingareyber y est bâtie en terre crue sous Mansa Moussa, souverain du Mali, à son retour de La Mecque. La ville atteint son apogée sous l'Empire songhaï, avant d'être prise par une armée marocaine en 1591.
  - |
    En 1828, René Caillié y séjourne deux semaines en se faisant passer pour un musulman. Il est le premier Européen à en revenir vivant et se dit déçu par ce qu'il a vu. L'Écossais Gordon Laing l'avait précédé en 1826, mais avait été tué peu après son départ.
  - |
    La grande mosquée de Djenné, reconstruite en 1907, est le plus vaste édifice en terre crue du monde. Les habitants en refont l'enduit chaque année.
  answers:
  - q: Caillié est-il le premier Européen arrivé à Tombouctou ?
    a: |
      <<Non, Laing y était entré deux ans avant lui||c:Oui, Laing n'y est entré que deux ans après lui>>. Caillié est le premier à en être rentré sain et sauf<<||u:, ce qui lui a valu un prix de 10 000 francs>>.
  - q: D'où venait la prospérité de Tombouctou ?
    a: |
      Du négoce de l'or et <<du sel||u:de l'ivoire>>. La cité a connu son âge d'or <<à l'époque songhaï||c:après la conquête marocaine>>.
  - q: Comment entretient-on la mosquée de Djenné ?
    a: |
      La population la recrépit tous les ans<<||u:, lors d'une grande fête avant les pluies>>. Aucun bâtiment en terre crue n'est <<plus grand||u:plus ancien>>.
- sources:
  - |
    Programme de fidélité des jardineries Verdelise

    Chaque euro dépensé rapporte un point, et deux le mercredi. À 300 points, un bon de 10 € est émis ; il est valable trois mois, en magasin uniquement. Les points expirent après un an sans achat. Les cartes cadeaux et les frais de livraison ne rapportent rien. Les membres bénéficient d'une garantie de reprise d'un an sur les arbres et arbustes, sur présentation du plant. L'adhésion coûte 5 € une fois pour toutes.
  answers:
  - q: Combien de points pour 80 € de plantes un mercredi ?
    a: |
      Vous en gagnez <<160||c:80>>. Le bon de 10 € se déclenche à 300 points<<||u: et vous est envoyé par courriel>>.
  - q: Puis-je utiliser mon bon sur le site ?
    a: |
      <<Non, il n'est accepté qu'en magasin||c:Oui, il est accepté en ligne aussi>>, pendant trois mois<<||u: et dès 30 € d'achat>>. <<n:Merci de votre fidélité !>>
  - q: Mon arbuste acheté il y a six mois est mort.
    a: |
      <<n:Quel dommage !>> Si vous êtes membre, il est couvert par la garantie d'un an. Il faudra présenter <<le plant||u:le plant et le ticket de caisse>>.
- sources:
  - |
    Grille des Transports Maurevel

    | Service | Délai | Poids maximal | Prix | Assurance incluse |
    |---|---|---|---|---|
    | Éco | 5 jours ouvrés | 30 kg | 8,90 € | Aucune |
    | Standard | 2 jours ouvrés | 20 kg | 12,50 € | 100 € |
    | Express | Lendemain avant 13 h | 10 kg | 24 € | 500 € |

    Supplément de 9 € pour la Corse, où l'Express n'est pas proposé.
  answers:
  - q: Comment envoyer un colis de 25 kg ?
    a: |
      Seul le service <<Éco||c:Standard>> accepte ce poids. Il prend cinq jours ouvrés et <<ne comprend pas d'assurance||u:ne comprend pas de suivi>>.
  - q: Quel est le plus rapide pour 4 kg vers la Corse ?
    a: |
      Le Standard, à <<21,50 €||c:12,50 €>> supplément compris, l'Express n'y étant pas disponible<<||u: faute de liaison aérienne>>. <<n:Voulez-vous préparer l'envoi ?>>
  - q: Que comprend l'Express ?
    a: |
      Pour 24 €, votre colis de 10 kg au plus arrive le lendemain avant 13 h<<||u:, samedi compris>>, assuré à hauteur de <<500 €||c:100 €>>.
- sources:
  - |
    Procès-verbal de l'assemblée de la copropriété Les Glycines

    Le ravalement de la façade est adopté par 640 tantièmes sur 1 000. Il est confié à l'entreprise Barrachin pour 86 000 €, le devis de Soltéa s'élevant à 79 500 €. Trois appels de fonds égaux auront lieu en avril, juillet et octobre. L'installation de bornes de recharge est rejetée. Le mandat du syndic est renouvelé pour deux ans. La question du local à vélos est renvoyée à la prochaine assemblée.
  answers:
  - q: A-t-on retenu le devis le moins cher ?
    a: |
      Non, Barrachin a été choisie <<bien qu'elle demande||u:pour ses délais, bien qu'elle demande>> <<6 500 €||c:7 500 €>> de plus que Soltéa.
  - q: Qu'est-ce qui n'a pas été voté ?
    a: |
      Les bornes de recharge ont été <<refusées||u:jugées trop coûteuses>>, et le local à vélos <<sera revu à l'assemblée suivante||c:a été définitivement écarté>>.
  - q: Quand faudra-t-il payer ?
    a: |
      En trois parts égales, en avril, juillet et octobre.<<||u: Les travaux débuteront en novembre.>> <<n:Je peux vous aider à estimer votre quote-part si vous le souhaitez.>>
- sources:
  - |
    Charte informatique de Corvéane

    Les mots de passe comptent au moins quatorze caractères et ne sont changés qu'en cas de compromission présumée. La double authentification est obligatoire pour tout accès hors des locaux. Les clés USB personnelles sont interdites. La perte d'un appareil doit être signalée au poste 4400 dans les deux heures. Un courriel suspect est transféré à l'équipe sécurité, sans ouvrir les pièces jointes. Un usage personnel raisonnable de la messagerie est toléré.
  answers:
  - q: J'ai oublié mon ordinateur dans le train !
    a: |
      <<n:Pas de panique, je vais vous guider.>> Prévenez le poste 4400 sous <<deux||c:vingt-quatre>> heures<<||u:, afin qu'il soit effacé à distance>>.
  - q: À quelle fréquence dois-je changer de mot de passe ?
    a: |
      <<Uniquement si l'on soupçonne qu'il est compromis.||c:Tous les trois mois, même s'il n'est pas compromis.>> Il doit faire quatorze caractères au minimum<<||u:, dont un chiffre>>.
  - q: Puis-je écrire à ma famille depuis ma boîte professionnelle ?
    a: |
      Oui, <<tant que cela reste raisonnable||u:si l'objet porte la mention « privé »>>. <<n:Autre chose ?>>
- sources:
  - |
    Auto-école du Beffroi : forfait permis B

    Le forfait à 1 290 € comprend l'accès au code en ligne pendant un an et vingt heures de conduite. L'heure supplémentaire coûte 49 €. Les frais d'examen du code, soit 30 €, ne sont pas inclus. Une leçon annulée moins de 48 heures à l'avance est due, sauf certificat médical. Le paiement peut être réparti en quatre mensualités sans frais. Les leçons ont lieu du lundi au samedi.
  answers:
  - q: Combien pour le forfait avec 25 heures de conduite ?
    a: |
      Il faut compter <<1 535 €||c:1 485 €>>, auxquels s'ajoutent 30 € pour l'examen du code<<||u:, à régler en ligne>>.
  - q: Je suis malade et ma leçon est demain.
    a: |
      <<n:Bon rétablissement !>> Elle ne vous sera pas facturée <<si vous fournissez un certificat médical||c:même sans justificatif de votre médecin>>.
  - q: Peut-on payer en plusieurs fois ?
    a: |
      Oui, en quatre mensualités, <<sans aucun supplément||u:par prélèvement uniquement>>. <<n:Souhaitez-vous vous inscrire ?>>
- chat:
  - system: Tu es l'assistant de réservation de l'hôtel Le Cormoran Bleu.
  - user: Avez-vous une chambre pour deux nuits à partir du 6 juin ?
  - call: |
      search_rooms {"check_in": "2025-06-06", "nights": 2}
    result: |
      {"rooms": [{"name": "Jardin", "price_per_night_eur": 98, "max_guests": 2, "breakfast_included": false, "refundable": true}, {"name": "Océan", "price_per_night_eur": 145, "max_guests": 3, "breakfast_included": true, "refundable": false}]}
  answers:
  - a: |
      <<n:Avec plaisir !>> La chambre Jardin revient à <<196 €||c:98 €>> pour le séjour, et l'Océan<<||u:, avec balcon,>> à 290 €, petit-déjeuner compris.
  - q: Nous serons trois, deux nuits dès le 6 juin. C'est possible ?
    a: |
      Oui, dans la chambre Océan, à 145 € la nuit<<||u: avec un lit d'appoint>>. Attention, elle <<n'est pas remboursable||c:n'inclut pas le petit-déjeuner>>.
  - q: Je veux pouvoir annuler mes deux nuits du 6 juin. Que proposez-vous ?
    a: |
      La chambre <<Jardin||c:Océan>> est remboursable<<||u: jusqu'à la veille de l'arrivée>>. <<n:Dois-je la réserver ?>>
- chat:
  - system: Assistant RH interne de Pélissane Conseil.
  - user: Pose-moi des congés du 4 au 8 août.
  - call: |
      request_leave {"from": "2025-08-04", "to": "2025-08-08"}
    result: |
      {"request_id": "CG-318", "status": "pending_approval", "approver": "Maud Kerjean", "days_requested": 5, "balance_before": 17, "balance_if_approved": 12}
  answers:
  - a: |
      Votre demande CG-318 <<attend la validation de||c:a été validée par>> Maud Kerjean<<||u:, qui répond en général sous deux jours>>.
  - q: Pose du 4 au 8 août et dis-moi ce qu'il me restera.
    a: |
      La demande est déposée. Si elle est acceptée, il vous restera <<12||c:17>> jours<<||u:, à prendre avant le 31 mai>>. <<n:Autre chose pour vous ?>>
  - q: Bonjour, j'aimerais ma semaine du 4 au 8 août.
    a: |
      <<n:Bonjour !>> J'ai enregistré une demande de cinq jours, <<qui doit encore être approuvée||u:et votre équipe en a été prévenue>>.
- chat:
  - system: Vous répondez aux clients du garage Autorive.
  - user: Ma voiture est-elle prête ?
  - call: |
      get_repair {"ticket": "OR-7745"}
    result: |
      {"status": "waiting_for_part", "done": [{"job": "vidange", "eur": 89}], "pending": [{"job": "alternateur", "eur": 410, "part_expected": "jeudi"}], "ready_estimate": "vendredi", "courtesy_car_available": false}
  answers:
  - a: |
      Pas encore : la vidange est faite, mais nous attendons l'alternateur<<||u:, commandé en Allemagne>>. Elle devrait être prête <<vendredi||c:jeudi>>. <<n:Merci de votre compréhension.>>
  - q: Combien vont coûter les réparations ?
    a: |
      Le total prévu est de <<499 €||c:410 €>>, <<dont 89 € pour la vidange||u:avec une garantie de deux ans>>.
  - q: Pouvez-vous me prêter un véhicule en attendant ?
    a: |
      <<n:Je comprends que ce soit gênant.>> <<Aucune voiture de prêt n'est disponible.||c:Une voiture de prêt est à votre disposition.>> La vôtre <<devrait être prête||u:sera prête à 9 h>> vendredi.
