- sources:
  - |
    Serment du Jeu de paume. Le 20 juin 1789, trouvant leur salle fermée sur ordre du roi, les députés du tiers état se réunissent dans un jeu de paume de Versailles. Sous la présidence de Bailly, ils jurent de ne pas se séparer avant d'avoir donné une constitution au royaume. Un seul, Martin-Dauch, s'y oppose. David entreprend un immense tableau de la scène, qu'il laisse inachevé.
  - |
    Nuit du 4 août. Alors que les campagnes sont agitées par la Grande Peur, le vicomte de Noailles et le duc d'Aiguillon proposent à l'Assemblée de renoncer aux privilèges. Les servitudes personnelles sont supprimées sans indemnité, mais la plupart des redevances sont seulement déclarées rachetables. Elles ne disparaissent tout à fait qu'en juillet 1793.
  - |
    Fête de la Fédération. Le 14 juillet 1790, des gardes nationaux venus de tout le pays se rassemblent sous la pluie au Champ-de-Mars. Talleyrand célèbre la messe, La Fayette prête serment et Louis XVI jure de maintenir la Constitution. Michelet y a vu le plus beau jour de la Révolution. Des cérémonies semblables ont lieu le même jour en province.
  answers:
  - q: Tous les députés ont-ils prêté le serment du Jeu de paume ?
    a: |
      Non, un député, <<Martin-Dauch||c:le vicomte de Noailles>>, <<a été le seul à refuser||u:a refusé par fidélité au roi>> ce serment du 20 juin 1789, par lequel les élus du tiers, <<présidés par Bailly||u:sur une idée de Mounier>>, s'engageaient à rester réunis tant que le royaume n'aurait pas de constitution.
  - q: Les droits féodaux ont-ils tous disparu le 4 août ?
    a: |
      Non, <<les servitudes personnelles ont été abolies sans compensation||c:les servitudes personnelles ont été abolies contre une indemnité>>, tandis que la majorité des redevances pouvaient seulement être rachetées ; <<il a fallu attendre||u:les paysans ont dû se révolter jusqu'en>> juillet <<1793||c:1790>> pour qu'elles soient entièrement supprimées.
  - q: Qui a dit la messe à la fête de la Fédération ?
    a: |
      La messe a été dite par <<Talleyrand||c:La Fayette>> le 14 juillet 1790, sur un Champ-de-Mars <<arrosé par la pluie||u:aménagé par des bénévoles>>, lors d'une journée <<que Michelet tenait pour la plus belle||u:qui fut sans conteste la plus belle>> de la Révolution.
- sources:
  - |
    Mer Morte. Située à environ 430 mètres sous le niveau des océans, entre Israël, la Cisjordanie et la Jordanie, cette étendue d'eau est l'une des plus salées du globe, avec près de 34 % de sels. Aucun poisson n'y vit, mais on y trouve des micro-organismes. Son niveau baisse d'environ un mètre par an, principalement parce que les eaux du Jourdain sont détournées.
  - |
    Lac Assal. Ce lac de Djibouti occupe, à 155 mètres sous le niveau de la mer, le point le plus bas d'Afrique. Il est alimenté par des infiltrations d'eau marine. Les Afars y récoltent depuis des siècles un sel que des caravanes portent en Éthiopie.
  - |
    Mer d'Aral. Quatrième lac du monde en 1960, elle a perdu près des neuf dixièmes de sa surface après le détournement de l'Amou-Daria et du Syr-Daria pour irriguer le coton. Une digue achevée en 2005 au Kazakhstan a fait remonter le niveau de sa partie nord, où la pêche a repris. Des épaves de chalutiers rouillent encore dans le sable, près de l'ancien port de Moynaq.
  answers:
  - q: Pourquoi le niveau de la mer Morte baisse-t-il ?
    a: |
      La mer Morte perd à peu près un mètre <<chaque année||c:par décennie>>, <<avant tout||u:uniquement>> parce que l'on détourne l'eau du Jourdain, et sa surface se trouve quelque <<430||c:155>> mètres plus bas que celle des océans.
  - q: Y a-t-il de la vie dans la mer Morte ?
    a: |
      Oui, <<des micro-organismes y vivent, mais pas de poissons||c:des micro-organismes y vivent, ainsi que des poissons>>, dans une eau qui contient <<près de 34 % de sels||u:surtout des sels de magnésium>> et qui est <<l'une des plus salées de la planète||u:la plus salée de toute la planète>>.
  - q: La mer d'Aral se remplit-elle de nouveau ?
    a: |
      En partie : le niveau de sa portion <<nord||c:sud>> est remonté grâce à une digue <<terminée en 2005||u:payée par la Banque mondiale>> au Kazakhstan, et l'on y pêche de nouveau, après la disparition de près de <<90 %||c:la moitié>> de la superficie du lac.
- sources:
  - |
    Rosalind Franklin. Cette physico-chimiste britannique perfectionne à Paris la diffraction des rayons X avant de rejoindre le King's College de Londres en 1951. Le cliché 51, pris en 1952 par son étudiant Raymond Gosling, est montré à James Watson par Maurice Wilkins, sans qu'elle le sache. Elle étudie ensuite la structure des virus et meurt d'un cancer de l'ovaire en 1958, à trente-sept ans.
  - |
    Double hélice. James Watson et Francis Crick, qui travaillent à Cambridge, décrivent la structure de l'ADN dans la revue Nature le 25 avril 1953. Ils n'ont fait eux-mêmes aucune expérience et ont procédé par maquettes. Ils reçoivent le Nobel de médecine en 1962 avec Wilkins.
  - |
    Dorothy Hodgkin. Cristallographe à Oxford, elle détermine la structure de la pénicilline en 1945 et celle de la vitamine B12 en 1956. Elle obtient seule le prix Nobel de chimie en 1964. Atteinte très jeune de polyarthrite, elle poursuit ses recherches et résout en 1969 la structure de l'insuline. Elle a milité pour le désarmement et présidé un mouvement international de scientifiques.
  answers:
  - q: De quoi Rosalind Franklin est-elle morte ?
    a: |
      Rosalind Franklin a été emportée en 1958, à trente-sept ans, par un cancer de l'ovaire, <<après des années passées sur les rayons X||u:provoqué par son exposition aux rayons X>>, alors qu'elle s'était tournée vers la structure <<des virus||c:de la pénicilline||u:du virus de la polio>>.
  - q: Qui a pris le cliché 51 ?
    a: |
      Le cliché 51 a été réalisé en 1952 par <<Raymond Gosling, l'étudiant||c:Maurice Wilkins, le collègue>> de Rosalind Franklin, puis il a été présenté à James Watson <<à l'insu||c:avec l'accord>> de la chercheuse, qui travaillait <<au King's College depuis 1951||u:alors sur la forme B de l'ADN>>.
  - q: Qui a eu le Nobel pour la structure de l'ADN ?
    a: |
      Le Nobel de <<médecine||c:chimie>> de 1962 a récompensé Watson, Crick et Wilkins, neuf ans après l'article <<dans lequel les deux premiers décrivaient||u:d'une seule page qui décrivait>> la double hélice. <<Rosalind Franklin, morte quatre ans plus tôt, ne figure pas parmi les lauréats||u:Rosalind Franklin en a été exclue parce que le prix n'est pas remis à titre posthume>>.
- sources:
  - |
    Le Radeau de la Méduse. Théodore Géricault présente cette toile de près de cinq mètres sur sept au Salon de 1819, sous le titre Scène de naufrage. Il a interrogé deux survivants et étudié des cadavres. Le jeune Delacroix a posé pour l'un des personnages. Le tableau divise la critique, puis connaît un grand succès à Londres. Le Louvre l'achète en 1824, après la mort du peintre.
  - |
    Naufrage de la Méduse. Le 2 juillet 1816, cette frégate en route pour le Sénégal s'échoue sur le banc d'Arguin. Environ 150 personnes s'entassent sur un radeau ; quinze sont encore en vie quand le brick l'Argus les recueille, treize jours plus tard. Le commandant, Chaumareys, est condamné à trois ans de prison.
  - |
    La Liberté guidant le peuple. Eugène Delacroix peint ce tableau après les journées de juillet 1830 et l'expose au Salon de 1831. L'État l'acquiert aussitôt, mais le retire bientôt des cimaises. On a parfois cru reconnaître le peintre dans l'homme au haut-de-forme. L'œuvre entre au Louvre en 1874. Elle a figuré sur un billet de banque et sur plusieurs timbres.
  answers:
  - q: Quand le Louvre a-t-il acquis Le Radeau de la Méduse ?
    a: |
      Le Louvre a acheté la toile en <<1824||c:1874>>, alors que Géricault était déjà mort, <<cinq ans après sa présentation||u:pour 6 000 francs, après son passage>> au Salon, où elle portait le titre de Scène de naufrage et avait <<partagé||c:enthousiasmé tous>> les critiques.
  - q: Combien de naufragés ont survécu sur le radeau ?
    a: |
      Sur les quelque 150 personnes montées sur le radeau, <<quinze||c:treize>> vivaient encore à l'arrivée de l'Argus<<, le brick qui les a secourues||u:, qui les a trouvées par hasard>>. Le commandant de la frégate, Chaumareys, <<a été condamné à trois années d'emprisonnement||u:a été radié de la marine et emprisonné trois ans>>.
  - q: Delacroix s'est-il représenté dans La Liberté guidant le peuple ?
    a: |
      <<Ce n'est qu'une hypothèse : certains ont pensé le reconnaître dans||u:Oui, c'est un autoportrait : il s'est peint sous les traits de>> l'homme coiffé d'un haut-de-forme. Le tableau, montré au Salon de <<1831||c:1819>>, a été acheté par l'État, qui l'a <<décroché peu de temps après||u:décroché par crainte des émeutes>>.
- sources:
  - |
    Marie-José Pérec. Née à Basse-Terre en 1968, cette sprinteuse gagne le 400 mètres aux Jeux de Barcelone en 1992. À Atlanta, en 1996, où elle est porte-drapeau, elle conserve son titre et remporte aussi le 200 mètres. Elle quitte Sydney en 2000 avant d'avoir couru, affirmant avoir été menacée dans son hôtel. Elle annonce sa retraite en 2004.
  - |
    Colette Besson. Presque inconnue, elle remporte le 400 mètres des Jeux de Mexico en 1968 en dépassant la favorite, Lillian Board, dans les derniers mètres. Elle s'était préparée plusieurs mois en altitude, à Font-Romeu. Ses larmes sur le podium lui valent le surnom de « petite fiancée de la France ».
  - |
    Cathy Freeman. Athlète australienne d'origine aborigène, elle est deuxième du 400 mètres d'Atlanta, puis championne du monde en 1997 et en 1999. En 2000, elle allume la vasque des Jeux de Sydney et gagne le 400 mètres dix jours plus tard. Elle fait son tour d'honneur avec deux drapeaux. Retirée des pistes en 2003, elle crée ensuite une fondation consacrée à l'éducation des enfants.
  answers:
  - q: Quels titres olympiques Marie-José Pérec a-t-elle gagnés ?
    a: |
      Marie-José Pérec a été sacrée sur 400 mètres à <<Barcelone en 1992||c:Mexico en 1968>>, puis sur 200 et 400 mètres à Atlanta en 1996, <<des Jeux où elle portait le drapeau||u:un doublé qu'aucune femme n'avait réussi||u:des Jeux où elle a allumé la vasque>>.
  - q: Pourquoi Pérec a-t-elle quitté Sydney ?
    a: |
      Marie-José Pérec est partie de Sydney en 2000 <<sans avoir disputé la moindre course||c:après avoir disputé les séries>>, <<en déclarant qu'on l'avait menacée||u:parce qu'un inconnu l'avait bel et bien menacée>> à son hôtel. Le 400 mètres est revenu à l'Australienne Cathy Freeman, <<déjà double championne du monde||u:vêtue d'une combinaison intégrale>>.
  - q: Qui Colette Besson a-t-elle battue à Mexico ?
    a: |
      Colette Besson a devancé <<Lillian Board, la favorite,||u:la Britannique Lillian Board>> <<tout à la fin||c:dès le départ>> du 400 mètres de 1968, <<après||u:et elle doit cette victoire à>> une préparation de plusieurs mois en altitude à Font-Romeu.
- sources:
  - |
    Machu Picchu. Bâti vers le milieu du XVe siècle à 2 430 mètres d'altitude, ce site inca était probablement un domaine de l'empereur Pachacútec. Il est abandonné au siècle suivant et les Espagnols ne semblent pas l'avoir occupé. L'Américain Hiram Bingham, guidé par un paysan, le fait connaître en 1911. Les objets qu'il a emportés sont rendus par l'université Yale en 2011 et 2012.
  - |
    Vilcabamba. Dernier refuge des souverains incas, cette ville est fondée par Manco Inca en 1539, dans la forêt. Les Espagnols s'en emparent en 1572 et exécutent Túpac Amaru à Cuzco. Bingham, qui la cherchait, en a vu les ruines sans les reconnaître.
  - |
    Cuzco. Ancienne capitale de l'Empire inca, la ville se trouve à environ 3 400 mètres. Pizarro y entre en 1533. Un couvent dominicain est élevé sur les murs du temple du Soleil ; le séisme de 1950 l'endommage gravement, alors que la maçonnerie inca résiste. Le plan de la cité aurait la forme d'un puma. La vieille ville est inscrite sur la liste du patrimoine mondial depuis 1983.
  answers:
  - q: À quoi servait le Machu Picchu ?
    a: |
      Le Machu Picchu, édifié au milieu du XVe siècle à <<2 430||c:3 400>> mètres d'altitude, <<aurait été, selon toute probabilité,||u:était, comme le prouvent les fouilles,>> <<une propriété de l'empereur Pachacútec||c:le dernier refuge des souverains incas>>.
  - q: Pourquoi le Machu Picchu a-t-il été abandonné ?
    a: |
      <<Les passages situent son abandon au XVIe siècle sans en indiquer la cause||u:Il a été abandonné au XVIe siècle à la suite d'une épidémie de variole>>. Le site, <<apparemment jamais occupé||c:longuement occupé>> par les Espagnols, a été révélé en 1911 par Hiram Bingham, <<à qui un paysan servait de guide||u:que finançait la National Geographic Society>>.
  - q: Quand Vilcabamba est-elle tombée ?
    a: |
      Vilcabamba, <<fondée dans la forêt par Manco Inca||u:incendiée par ses propres habitants>>, est tombée aux mains des Espagnols en <<1572||c:1533>>, et Túpac Amaru a été <<mis à mort||u:décapité>> à Cuzco.
- sources:
  - |
    Django Reinhardt. Né en 1910 à Liberchies, en Belgique, dans une famille manouche, il débute au banjo dans les bals parisiens. En 1928, l'incendie de sa roulotte le prive presque entièrement de l'usage de deux doigts de la main gauche ; il invente alors une nouvelle technique de guitare. Il compose Nuages en 1940 et tourne avec Duke Ellington en 1946. Il meurt en 1953.
  - |
    Stéphane Grappelli. Ce violoniste né à Paris en 1908 accompagne d'abord des films muets. Resté à Londres pendant toute la guerre, il y joue avec le pianiste George Shearing. Il enregistre plus tard plusieurs disques avec Yehudi Menuhin et signe la musique des Valseuses. Il meurt en 1997.
  - |
    Quintette du Hot Club de France. Fondé en 1934 autour de Reinhardt et de Grappelli, il réunit un violon, trois guitares et une contrebasse. C'est l'un des premiers orchestres de jazz composés uniquement de cordes. La déclaration de guerre le surprend en Angleterre. À Paris, le clarinettiste Hubert Rostaing remplace ensuite le violoniste. Les deux fondateurs se retrouvent en 1946 et enregistrent de nouveau ensemble.
  answers:
  - q: Comment Django Reinhardt s'est-il blessé à la main ?
    a: |
      Django Reinhardt a été blessé en 1928 quand sa roulotte <<a été la proie des flammes||u:a pris feu à cause d'une bougie>>, ce qui lui a laissé deux doigts de la main <<gauche||c:droite>> presque inutilisables et l'a conduit à imaginer une nouvelle façon de jouer <<de la guitare||c:du violon>>.
  - q: De quels instruments se composait le Quintette du Hot Club de France ?
    a: |
      Le quintette, créé en 1934, associait <<trois guitares, un violon||c:trois violons, une guitare>> et une contrebasse, ce qui en faisait <<l'une des premières formations||u:la toute première formation>> de jazz à ne compter que des cordes, autour de <<Reinhardt et de Grappelli||u:Django et de son frère Joseph>>.
  - q: Où était Grappelli pendant la guerre ?
    a: |
      Stéphane Grappelli a passé toute la guerre à Londres, <<où il s'est produit||u:où la maladie l'a retenu et où il a joué>> avec <<George Shearing||c:Hubert Rostaing>>, tandis qu'à Paris <<un clarinettiste||u:un clarinettiste de vingt-deux ans>> prenait sa place dans le quintette.
- sources:
  - |
    Dérive des continents. Le météorologue allemand Alfred Wegener soutient en 1912 que les continents formaient jadis une seule masse, la Pangée. Il invoque l'emboîtement des côtes et la présence des mêmes fossiles de part et d'autre de l'Atlantique. Faute de mécanisme convaincant, la plupart des géologues rejettent l'idée. Wegener meurt au Groenland en 1930, au cours d'une expédition.
  - |
    Marie Tharp. Cette cartographe américaine repère en 1952 une vallée au centre de la dorsale atlantique, à partir de sondages recueillis par d'autres. Son collègue Bruce Heezen commence par écarter sa découverte. Elle n'embarque sur un navire de recherche qu'en 1968. Leur carte mondiale des fonds marins paraît en 1977.
  - |
    Tectonique des plaques. Formulée à la fin des années 1960, notamment par Jason Morgan, Dan McKenzie et Xavier Le Pichon, cette théorie découpe la surface terrestre en plaques rigides. Celles-ci se déplacent de quelques centimètres par an. La plupart des séismes se produisent à leurs frontières. Le modèle de Le Pichon en comptait six. Les mesures par satellite permettent aujourd'hui de suivre directement leurs mouvements.
  answers:
  - q: Pourquoi la théorie de Wegener a-t-elle été rejetée ?
    a: |
      La dérive des continents a été refusée par <<la majorité||c:la totalité>> des géologues parce que Wegener <<n'avait pas de mécanisme convaincant à proposer||u:était météorologue et étranger à leur discipline>>, bien qu'il s'appuyât sur la forme des côtes et sur <<des fossiles identiques||u:des fossiles de fougères>> des deux côtés de l'Atlantique.
  - q: Qu'a découvert Marie Tharp ?
    a: |
      Marie Tharp a mis en évidence en <<1952||c:1968>> une vallée au milieu de la dorsale atlantique, en exploitant des sondages <<qu'elle n'avait pas effectués elle-même||c:qu'elle avait effectués elle-même en mer>>, et son collègue Bruce Heezen a d'abord <<refusé d'y croire||u:parlé de bavardage de fille>>.
  - q: À quelle vitesse les plaques se déplacent-elles ?
    a: |
      Les plaques avancent de quelques <<centimètres||c:mètres>> chaque année, <<d'après une théorie élaborée à la fin des années 1960||u:entraînées par les courants de convection du manteau>>, et c'est à leurs limites que surviennent <<la plupart des tremblements de terre||u:la plupart des éruptions volcaniques>>.
- sources:
  - |
    Aliénor d'Aquitaine. Héritière du duché en 1137, elle épouse la même année le futur Louis VII, qu'elle accompagne à la deuxième croisade. Le couple a deux filles. Le mariage est annulé en mars 1152, officiellement pour cause de parenté, et elle se remarie huit semaines plus tard avec Henri Plantagenêt. Ayant soutenu la révolte de ses fils, elle reste captive une quinzaine d'années. Elle meurt en 1204.
  - |
    Blanche de Castille. Petite-fille d'Aliénor, qui vient elle-même la chercher en Espagne, elle épouse en 1200 le futur Louis VIII. Veuve en 1226, elle gouverne pendant la minorité de Louis IX, puis de nouveau lorsqu'il part en croisade. Elle est inhumée à Maubuisson, abbaye qu'elle a fondée.
  - |
    Abbaye de Fontevraud. Fondée en 1101 par Robert d'Arbrissel, elle accueille des hommes et des femmes sous l'autorité d'une abbesse. On y voit les gisants d'Aliénor, d'Henri II et de Richard Cœur de Lion. Napoléon la transforme en prison, fonction qu'elle garde jusqu'en 1963. Le site est devenu un centre culturel, qui accueille des concerts et des artistes en résidence.
  answers:
  - q: Pourquoi le premier mariage d'Aliénor a-t-il été annulé ?
    a: |
      Son union avec <<Louis VII||c:Louis VIII>> a été annulée en mars 1152, <<le motif officiel étant le lien de parenté entre les époux||u:la vraie raison étant qu'elle ne lui avait donné que deux filles>>, et Aliénor a épousé Henri Plantagenêt <<huit semaines plus tard||u:peu après, à Poitiers>>.
  - q: Quand Blanche de Castille a-t-elle gouverné le royaume ?
    a: |
      Blanche de Castille, <<petite-fille||c:fille>> d'Aliénor, a exercé le pouvoir à deux reprises : d'abord après la mort de son mari en 1226, tant que Louis IX<< n'avait pas atteint sa majorité||u:, âgé de douze ans, était mineur>>, puis <<quand celui-ci est parti en croisade||u:quand celui-ci est mort en croisade>>.
  - q: Où se trouve le gisant d'Aliénor ?
    a: |
      Le gisant d'Aliénor, <<morte en 1204||u:figurée un livre à la main>>, se trouve avec ceux d'Henri II et de Richard Cœur de Lion à l'abbaye de <<Fontevraud||c:Maubuisson>>, <<une fondation de Robert d'Arbrissel||u:où elle avait fini ses jours>>.
- sources:
  - |
    Grande Barrière de corail. Longue d'environ 2 300 kilomètres, elle borde le Queensland, au nord-est de l'Australie, et rassemble près de 2 900 récifs. James Cook y échoue son navire en 1770. Elle est inscrite au patrimoine mondial en 1981. Elle a subi plusieurs blanchissements massifs, notamment en 2016 et 2017, et souffre des pullulations d'une étoile de mer, l'acanthaster.
  - |
    Lagon de Nouvelle-Calédonie. Fermé par une barrière d'environ 1 600 kilomètres, c'est l'un des plus vastes lagons du monde. Six de ses secteurs sont inscrits au patrimoine mondial en 2008. Il abrite une importante population de dugongs, et les baleines à bosse viennent s'y reproduire pendant l'hiver austral.
  - |
    Blanchissement des coraux. Lorsque l'eau reste trop chaude, le corail expulse les algues microscopiques qui le colorent et lui fournissent l'essentiel de sa nourriture. Il n'est pas mort pour autant et peut se rétablir si la température redescend assez vite. Une pollution ou un apport d'eau douce produit parfois le même effet. Le phénomène a été observé dans toutes les mers tropicales du globe.
  answers:
  - q: Quelle est la longueur de la Grande Barrière de corail ?
    a: |
      La Grande Barrière s'étire sur quelque <<2 300||c:1 600>> kilomètres le long du Queensland et regroupe près de 2 900 récifs, <<le tout formant un ensemble||u:un ensemble visible de l'espace>> classé au patrimoine mondial depuis <<1981||c:2008>>.
  - q: Un corail blanchi est-il mort ?
    a: |
      Pas forcément : le corail a rejeté les algues qui lui procurent sa couleur et <<la plus grande partie||u:près de 90 %>> de sa nourriture, mais il <<a des chances de récupérer||u:récupère à coup sûr en quelques semaines>> si l'eau <<se refroidit||c:se réchauffe>> suffisamment vite.
  - q: Quels animaux trouve-t-on dans le lagon calédonien ?
    a: |
      Ce lagon, <<qui figure parmi les plus grands||u:qui est de loin le plus grand>> du monde, héberge <<de nombreux dugongs||u:des dugongs et des tortues>> et sert de lieu de reproduction aux baleines à bosse durant <<l'hiver||c:l'été>> austral.
- sources:
  - |
    Romain Gary. Né à Vilna en 1914, il arrive à Nice à quatorze ans. Aviateur de la France libre, compagnon de la Libération, puis diplomate, il reçoit le prix Goncourt en 1956 pour Les Racines du ciel. Il a été marié à l'actrice Jean Seberg, morte en 1979. Il se suicide en décembre 1980, en laissant une lettre qui nie tout rapport entre les deux décès.
  - |
    Émile Ajar. Sous ce pseudonyme paraissent quatre livres, dont La Vie devant soi, prix Goncourt 1975. Un petit-cousin de Gary, Paul Pavlowitch, joue le rôle de l'auteur devant la presse. La vérité n'est révélée qu'en 1981 : Gary est ainsi le seul écrivain à avoir obtenu deux fois le prix.
  - |
    Julien Gracq. Louis Poirier, professeur d'histoire et de géographie, publie presque tous ses livres chez José Corti. En 1950, il attaque les mœurs littéraires dans un pamphlet. L'année suivante, il refuse le Goncourt attribué au Rivage des Syrtes. Il entre de son vivant dans la Pléiade. Il meurt en 2007, après avoir passé ses dernières années dans son bourg natal, en Anjou.
  answers:
  - q: Pour quels livres Romain Gary a-t-il eu le Goncourt ?
    a: |
      Romain Gary, seul auteur à avoir reçu deux fois ce prix, l'a obtenu en 1956 avec <<Les Racines du ciel||c:Le Rivage des Syrtes>>, puis en 1975 avec La Vie devant soi, roman <<signé du pseudonyme d'Émile Ajar||u:signé Émile Ajar pour piéger la critique>>, ce qui n'a été dévoilé <<qu'après sa mort||c:qu'un an avant sa mort>>.
  - q: Qui se faisait passer pour Émile Ajar ?
    a: |
      C'est <<Paul Pavlowitch||c:Louis Poirier>>, un petit-cousin de Romain Gary, qui <<incarnait||u:était payé pour incarner>> devant les journalistes l'auteur supposé de quatre livres, jusqu'à ce que la supercherie soit <<rendue publique||u:avouée à la télévision>> en 1981.
  - q: Julien Gracq a-t-il accepté le prix Goncourt ?
    a: |
      Non, Julien Gracq a refusé en <<1951||c:1956>> le prix décerné au Rivage des Syrtes, un an après s'en être pris aux usages du monde littéraire dans <<un texte polémique||u:La Littérature à l'estomac>> ; il <<enseignait par ailleurs l'histoire et la géographie||u:craignait que le prix ne nuise à son métier de professeur>>.
- sources:
  - |
    Concorde. Né d'un traité franco-britannique de 1962, cet avion supersonique vole pour la première fois le 2 mars 1969 à Toulouse, aux mains d'André Turcat. Il entre en service en janvier 1976 et relie Paris à New York en trois heures et demie environ. Vingt exemplaires sont construits. Un accident fait 113 morts à Gonesse en juillet 2000. L'exploitation cesse en 2003.
  - |
    Tupolev Tu-144. Ce supersonique soviétique décolle dès le 31 décembre 1968. Un exemplaire s'écrase pendant le salon du Bourget en 1973, pour des raisons toujours discutées. Il ne transporte des passagers que de novembre 1977 à juin 1978, entre Moscou et Alma-Ata, soit 55 vols.
  - |
    Caravelle. Construite à Toulouse, la Caravelle effectue son premier vol en 1955 et entre en service en 1959. Elle est l'un des premiers avions de ligne à réaction à réussir commercialement, avec environ 280 appareils produits. Ses deux réacteurs sont placés à l'arrière du fuselage, disposition souvent imitée par la suite. Les derniers exemplaires ont volé en Afrique jusqu'au début des années 2000.
  answers:
  - q: Quand le Concorde a-t-il volé pour la première fois ?
    a: |
      Le Concorde a effectué son premier vol le <<2 mars 1969||c:31 décembre 1968>> à Toulouse, <<avec André Turcat aux commandes||u:pendant une petite demi-heure>>, soit deux mois environ <<après||c:avant>> son équivalent soviétique, le Tu-144.
  - q: Pourquoi le Concorde a-t-il été retiré du service ?
    a: |
      <<Les textes n'indiquent pas pourquoi il a été retiré en 2003, trois ans après l'accident||u:Il a été retiré en 2003 parce que la clientèle l'avait déserté après l'accident>> de Gonesse, <<qui a coûté la vie à 113 personnes||u:causé par une lamelle de métal>>. Il était exploité depuis <<1976||c:1959>>.
  - q: Où étaient placés les moteurs de la Caravelle ?
    a: |
      La Caravelle portait ses deux réacteurs <<à l'arrière du fuselage||c:sous les ailes>>, une solution <<que d'autres avions ont souvent reprise||u:qui rendait la cabine très silencieuse>>, et elle a été <<l'un des premiers succès commerciaux||u:le tout premier succès commercial>> parmi les avions de ligne à réaction.
- sources:
  - |
    Variole. Cette maladie virale, qui ne touchait que l'être humain, tuait environ trois malades sur dix dans sa forme majeure. Le dernier cas naturel est observé en Somalie en 1977 ; une contamination de laboratoire fait encore une victime à Birmingham l'année suivante. L'OMS proclame l'éradication en 1980. Deux laboratoires, aux États-Unis et en Russie, conservent officiellement le virus.
  - |
    Edward Jenner. En 1796, ce médecin de campagne anglais inocule à James Phipps, huit ans, du pus prélevé sur une vachère atteinte de la vaccine. L'enfant résiste ensuite à la variole. Un fermier, Benjamin Jesty, avait tenté une expérience semblable dès 1774. Jenner publie ses résultats en 1798.
  - |
    Peste bovine. Cette maladie du bétail, sans danger pour l'homme, a provoqué de graves famines en Afrique à la fin du XIXe siècle. Le dernier foyer est confirmé au Kenya en 2001. Déclarée éradiquée en 2011, elle est la deuxième maladie infectieuse à disparaître. Un vaccin mis au point par Walter Plowright y a beaucoup contribué. Le virus responsable était un proche parent de celui de la rougeole.
  answers:
  - q: Où a eu lieu le dernier cas naturel de variole ?
    a: |
      Le dernier cas naturel a été constaté <<en Somalie, en 1977||c:au Kenya, en 2001||u:chez un cuisinier somalien, en 1977>>, et une personne a encore été victime du virus en 1978 à Birmingham, à la suite d'une contamination <<en laboratoire||c:par du bétail>>.
  - q: Jenner a-t-il été le premier à inoculer la vaccine ?
    a: |
      Non, le fermier Benjamin Jesty avait fait un essai comparable <<vingt-deux ans plus tôt||u:sur sa femme et ses fils>>. Jenner a mené le sien en 1796 sur James Phipps, <<un garçon de huit ans||u:le fils de son jardinier>>, qui s'est ensuite montré <<résistant||c:très sensible>> à la variole.
  - q: Le virus de la variole existe-t-il encore ?
    a: |
      Oui, bien que la maladie ait été déclarée éradiquée en <<1980||c:2011>>, le virus est <<officiellement gardé||u:gardé, à des fins militaires,>> dans deux laboratoires, situés <<l'un aux États-Unis et l'autre en Russie||u:l'un à Atlanta et l'autre en Sibérie>>.
- sources:
  - |
    Mont-Saint-Michel. Selon la légende, l'évêque Aubert d'Avranches fonde un sanctuaire sur ce rocher en 708, après trois apparitions de l'archange. Des bénédictins s'y établissent en 966. Les Anglais l'assiègent sans succès pendant la guerre de Cent Ans. L'abbaye sert de prison de la Révolution à 1863. Un pont-passerelle, ouvert en 2014, a remplacé la digue-route, qui favorisait l'ensablement.
  - |
    St Michael's Mount. Cet îlot de Cornouailles, accessible à marée basse par une chaussée pavée, a porté un prieuré dépendant de l'abbaye normande. La famille St Aubyn l'achète en 1659 et y réside toujours, bien qu'elle en ait donné la plus grande partie au National Trust en 1954.
  - |
    Tombelaine. Situé à trois kilomètres au nord du Mont-Saint-Michel, ce rocher granitique est occupé et fortifié par les Anglais au XVe siècle. Il appartient plus tard à Nicolas Fouquet, et Louis XIV en fait raser le château. C'est depuis 1985 une réserve d'oiseaux, interdite d'accès pendant la nidification. Des goélands et des aigrettes y nichent en grand nombre au printemps. Son sommet s'élève à quarante-cinq mètres au-dessus des grèves.
  answers:
  - q: Les Anglais ont-ils pris le Mont-Saint-Michel ?
    a: |
      Non, les Anglais ont assiégé le Mont pendant la guerre de Cent Ans<< sans parvenir à s'en emparer||u:, mais les marées les ont fait échouer>> ; ils ont en revanche tenu et fortifié Tombelaine, un rocher <<de granit||u:inhabité jusque-là,>> situé à trois kilomètres plus au <<nord||c:sud>>.
  - q: Qui a fondé le Mont-Saint-Michel ?
    a: |
      <<La légende attribue||u:Une charte de l'époque attribue>> la fondation du sanctuaire à Aubert, évêque d'Avranches, en <<708||c:966>>, à la suite de trois apparitions de l'archange ; les moines bénédictins y sont arrivés <<plus de deux siècles après||c:quelques années auparavant>>.
  - q: Pourquoi a-t-on remplacé la digue du Mont-Saint-Michel ?
    a: |
      La digue-route, <<qui contribuait à ensabler les lieux||u:qui datait de 1879 et ensablait les lieux||u:qui menaçait de s'effondrer à chaque marée>>, a cédé la place à <<un pont-passerelle||c:une chaussée pavée>> dont l'ouverture remonte à 2014.
- sources:
  - |
    Coupe d'Afrique des nations. La première édition se tient à Khartoum en 1957 avec trois équipes seulement : l'Égypte, le Soudan et l'Éthiopie. L'Égypte la remporte. Avec sept titres, dont trois consécutifs de 2006 à 2010, elle détient le record de victoires, devant le Cameroun, qui en compte cinq. Le tournoi passe de seize à vingt-quatre équipes en 2019.
  - |
    Roger Milla. Cet attaquant camerounais, qui a notamment joué à Bastia et à Montpellier, gagne la Coupe d'Afrique en 1984 et en 1988. Rappelé en sélection à trente-huit ans, il marque quatre buts au Mondial 1990, où le Cameroun devient le premier quart-de-finaliste africain. Il marque encore en 1994, contre la Russie.
  - |
    Rabah Madjer. L'Algérien inscrit l'un des deux buts de la victoire contre l'Allemagne de l'Ouest au Mondial 1982. En 1987, il égalise d'une talonnade pour Porto en finale de la Coupe d'Europe, face au Bayern ; le geste a gardé son nom. Il gagne la Coupe d'Afrique en 1990. Devenu entraîneur, il a dirigé à plusieurs reprises la sélection de son pays.
  answers:
  - q: Quel pays a gagné le plus de Coupes d'Afrique ?
    a: |
      C'est l'Égypte qui a été sacrée le plus souvent, avec <<sept||c:cinq>> victoires, dont celle de l'édition inaugurale, jouée en 1957 <<à Khartoum||c:au Caire>>, et trois autres d'affilée entre 2006 et 2010, <<ce qui la place devant le Cameroun||u:toutes sous la direction de Hassan Shehata>>.
  - q: Qu'a réalisé Roger Milla au Mondial 1990 ?
    a: |
      Revenu en équipe nationale <<à l'âge de trente-huit ans||u:à la demande du président>>, Roger Milla a inscrit <<quatre||c:deux>> buts dans ce tournoi, au cours duquel le Cameroun a été la première sélection africaine à <<atteindre les quarts de finale||u:battre le champion en titre>>.
  - q: D'où vient le nom de la « madjer » ?
    a: |
      Ce nom vient de l'Algérien Rabah Madjer, auteur en 1987 d'un but du talon qui a permis à Porto <<de revenir au score||c:d'ouvrir le score>> contre le Bayern en finale de la Coupe d'Europe<<, cinq ans après son but contre l'Allemagne de l'Ouest||u:, un match que le club portugais a fini par gagner||u:, un geste qu'il répétait chaque jour à l'entraînement>>.
- sources:
  - |
    Gutenberg. Né à Mayence vers 1400, il met au point vers 1450 l'impression à caractères métalliques mobiles, après des essais à Strasbourg. Sa Bible à quarante-deux lignes est tirée à environ 180 exemplaires, dont une cinquantaine subsistent, complets ou non. En 1455, il perd un procès contre son bailleur de fonds, Johann Fust. On ne connaît de lui aucun portrait authentique.
  - |
    Jikji. Ce recueil bouddhique, imprimé en 1377 dans un temple de Cheongju, en Corée, est le plus ancien livre conservé qui ait été composé en caractères métalliques mobiles. Seul le second de ses deux volumes nous est parvenu. Acquis par un diplomate français, il se trouve à la Bibliothèque nationale de France.
  - |
    Atelier de la Sorbonne. En 1470, Guillaume Fichet et Jean Heynlin font venir à Paris trois ouvriers allemands, qui installent la première presse du royaume. Le premier livre qui en sort est un recueil de lettres latines de Gasparin de Bergame. Lyon se dote d'un atelier trois ans plus tard. À la fin du siècle, plusieurs dizaines de villes françaises ont accueilli un imprimeur.
  answers:
  - q: Combien reste-t-il de Bibles de Gutenberg ?
    a: |
      Il en reste <<une cinquantaine, qui ne sont pas toutes complètes||c:une cinquantaine, qui sont toutes restées complètes||u:une cinquantaine, dont une douzaine sur parchemin>>, sur un tirage initial d'environ <<180||c:quarante-deux>> exemplaires.
  - q: Quel est le plus ancien livre imprimé en caractères métalliques ?
    a: |
      Le plus ancien que l'on ait conservé est le Jikji, un ouvrage bouddhique <<imprimé en Corée en 1377||u:coréen de 1377 qui a inspiré Gutenberg>>, dont il ne reste que le <<second||c:premier>> volume, aujourd'hui à la Bibliothèque nationale de France <<après son acquisition par un diplomate||u:malgré les demandes de restitution de Séoul>>.
  - q: Quand l'imprimerie est-elle arrivée en France ?
    a: |
      La première presse du royaume a été montée à <<Paris||c:Lyon>> en 1470 par trois ouvriers <<d'origine allemande||u:formés par Gutenberg>>, que Guillaume Fichet et Jean Heynlin avaient appelés <<et qui ont d'abord imprimé des lettres latines||u:afin de fournir des manuels à leurs étudiants>>.
- sources:
  - |
    Manchot empereur. Plus grand des manchots, il dépasse un mètre et se reproduit sur la banquise antarctique en plein hiver. La femelle pond un œuf unique, puis repart en mer ; le mâle le couve sur ses pattes pendant environ 64 jours, sans manger. Les adultes se serrent en groupes pour se protéger du froid. Des plongées à plus de 500 mètres ont été enregistrées.
  - |
    Manchot royal. Un peu plus petit, il niche sur les îles subantarctiques, notamment à Crozet et aux Kerguelen. Les deux parents couvent à tour de rôle pendant environ 54 jours. Le poussin porte un duvet brun. La colonie de l'île aux Cochons a perdu près de 90 % de ses effectifs en trente-cinq ans, sans que l'on sache pourquoi.
  - |
    Grand pingouin. Incapable de voler, cet oiseau de l'Atlantique Nord n'était pas apparenté aux manchots. Chassé pour sa chair, sa graisse et ses plumes, il disparaît au XIXe siècle. Le dernier couple connu est tué en 1844 sur un îlot islandais. Environ quatre-vingts spécimens naturalisés sont conservés dans des musées à travers le monde.
  answers:
  - q: Qui couve l'œuf chez le manchot empereur ?
    a: |
      Chez le manchot empereur, <<c'est le mâle qui garde||c:les deux parents gardent tour à tour>> l'unique œuf sur les pattes pendant quelque <<64||c:54>> jours, en plein hiver antarctique et <<sans prendre aucune nourriture||u:par des vents de 200 km/h>>.
  - q: Pourquoi la colonie de l'île aux Cochons a-t-elle décliné ?
    a: |
      <<On ne connaît pas la cause du déclin de cette colonie||u:Le réchauffement de l'océan a causé le déclin de cette colonie>> de manchots <<royaux||c:empereurs>>, qui a vu disparaître près des neuf dixièmes de ses oiseaux <<en l'espace de trente-cinq ans||u:selon des images par satellite>>.
  - q: Quand le grand pingouin a-t-il disparu ?
    a: |
      Le grand pingouin, <<que l'on chassait pour sa viande, sa graisse et ses plumes||u:que son incapacité à voler condamnait à une extinction rapide>>, s'est éteint au XIXe siècle, le dernier couple connu ayant été <<tué||u:étranglé>> en 1844 sur un îlot <<d'Islande||c:des Kerguelen>>.
- sources:
  - |
    Villa Savoye. Le Corbusier et son cousin Pierre Jeanneret construisent cette maison de week-end à Poissy entre 1928 et 1931. Elle applique leurs cinq principes, dont les pilotis et le toit-terrasse. Les propriétaires se plaignent d'infiltrations et la quittent en 1940. Menacée de démolition pour faire place à un lycée, elle est classée en 1965.
  - |
    Cité radieuse. Inauguré à Marseille en 1952, cet immeuble en béton brut de Le Corbusier réunit 337 appartements, une rue commerçante et, sur le toit, une école maternelle. Les Marseillais le surnomment la maison du fada. Charlotte Perriand a participé à la conception des cuisines. Quatre autres unités d'habitation ont suivi.
  - |
    Villa E-1027. La créatrice irlandaise Eileen Gray achève cette maison de Roquebrune-Cap-Martin en 1929 avec Jean Badovici. Le Corbusier y peint des fresques en 1938 et 1939, ce qu'elle aurait vécu comme un acte de vandalisme. Il meurt en 1965 en se baignant au pied de la villa, rachetée depuis par le Conservatoire du littoral. Restaurée avec son mobilier, elle se visite aujourd'hui sur réservation.
  answers:
  - q: Qui a conçu la villa Savoye ?
    a: |
      Cette résidence de week-end, bâtie à <<Poissy||c:Roquebrune-Cap-Martin>> de 1928 à 1931, est l'œuvre de Le Corbusier et de son cousin <<Pierre Jeanneret||c:Jean Badovici>>, et ses propriétaires l'ont quittée en 1940 <<après s'être plaints d'infiltrations||u:parce que les infiltrations la rendaient invivable>>.
  - q: Combien d'appartements compte la Cité radieuse ?
    a: |
      La Cité radieuse de Marseille compte 337 appartements, <<auxquels s'ajoutent des commerces et une école maternelle||u:presque tous en duplex, ainsi qu'un hôtel et une école maternelle>>, et <<les habitants de la ville l'ont baptisée||u:son béton brut lui a valu d'être baptisée>> « la maison du fada ». Elle a été <<suivie||c:précédée>> de quatre autres unités d'habitation.
  - q: Comment Eileen Gray a-t-elle réagi aux fresques de Le Corbusier ?
    a: |
      Eileen Gray <<aurait ressenti comme du vandalisme||u:a publiquement dénoncé comme du vandalisme>> les <<fresques||u:huit fresques>> que Le Corbusier a peintes en 1938 et 1939 dans la villa E-1027, qu'elle avait terminée avec <<Jean Badovici||c:Charlotte Perriand>> une dizaine d'années plus tôt.
- sources:
  - |
    Grand Dérangement. À partir de 1755, le gouverneur Charles Lawrence fait déporter les Acadiens de Nouvelle-Écosse, qui refusent un serment d'allégeance sans réserve à la Couronne britannique. Environ dix mille personnes sont embarquées en huit ans, surtout vers les colonies américaines. Beaucoup meurent de maladie ou dans des naufrages. Certains auteurs parlent de génocide, terme que d'autres contestent.
  - |
    Cadiens. Des Acadiens gagnent la Louisiane, alors espagnole, à partir de 1764 ; quelque 1 600 autres y arrivent de Nantes en 1785. Une constitution de 1921 impose l'anglais à l'école. Un conseil chargé de développer le français est créé en 1968. Lafayette passe pour leur capitale culturelle.
  - |
    Antonine Maillet. Née à Bouctouche, au Nouveau-Brunswick, cette romancière se fait connaître en 1971 avec La Sagouine, monologue d'une femme de ménage. Pélagie-la-Charrette, qui raconte le retour d'une déportée de la Géorgie vers l'Acadie, lui vaut le prix Goncourt en 1979. Elle a consacré sa thèse à Rabelais. Elle a longtemps vécu à Montréal, où une rue porte son nom, et a beaucoup écrit pour le théâtre.
  answers:
  - q: Pourquoi les Acadiens ont-ils été déportés ?
    a: |
      Les Acadiens, qui <<ne voulaient pas jurer une fidélité inconditionnelle à la Couronne britannique||u:occupaient des terres fertiles convoitées par les colons britanniques>>, ont été déportés à partir de <<1755||c:1764>> sur ordre de Charles Lawrence, dans ce <<que certains auteurs qualifient de génocide||u:qui constitue sans conteste un génocide>>.
  - q: Quand les Acadiens sont-ils arrivés en Louisiane ?
    a: |
      Ils ont commencé à s'installer en 1764 dans une Louisiane qui relevait alors de <<l'Espagne||c:la France>>, et environ <<1 600||c:dix mille>> autres les ont rejoints en 1785, <<en provenance de Nantes||u:à bord de sept navires>>.
  - q: Pour quel livre Antonine Maillet a-t-elle reçu le Goncourt ?
    a: |
      Antonine Maillet, <<originaire du Nouveau-Brunswick||u:première lauréate non européenne>>, a reçu le prix en 1979 pour <<Pélagie-la-Charrette||c:La Sagouine>>, l'histoire d'une <<déportée qui regagne l'Acadie||u:veuve qui met dix ans à rentrer>> depuis la Géorgie.
- sources:
  - |
    Tableau périodique. Le chimiste russe Dmitri Mendeleïev classe en 1869 les 63 éléments connus selon leur masse atomique. Il laisse des cases vides et prédit les propriétés de plusieurs éléments manquants. L'Allemand Lothar Meyer publie un classement voisin l'année suivante. On raconte que l'idée serait venue en rêve à Mendeleïev, qui, plusieurs fois proposé, n'a jamais reçu le prix Nobel.
  - |
    Gallium. Ce métal, qui fond vers 30 °C, est découvert en 1875 par Paul-Émile Lecoq de Boisbaudran dans un minerai des Pyrénées. Il correspond à l'« éka-aluminium » annoncé par Mendeleïev. On l'obtient surtout comme sous-produit du traitement de la bauxite, et il sert aux diodes électroluminescentes.
  - |
    Germanium. Isolé en 1886 par Clemens Winkler à Freiberg, en Saxe, il occupe la case de l'« éka-silicium ». Les premiers transistors en sont faits, avant que le silicium ne le supplante dans les années 1960. Transparent aux infrarouges, il est aujourd'hui employé dans les caméras thermiques et les fibres optiques. C'est un semi-conducteur gris et cassant, que l'on extrait notamment des minerais de zinc.
  answers:
  - q: Qui a découvert le gallium ?
    a: |
      Le gallium a été découvert en 1875 par <<Paul-Émile Lecoq de Boisbaudran||c:le chimiste Clemens Winkler>>, <<dans un minerai pyrénéen||u:qui l'a nommé d'après la Gaule>>, et il s'est révélé être l'élément que Mendeleïev avait prédit sous le nom <<d'éka-aluminium||c:d'éka-silicium>>.
  - q: Pourquoi Mendeleïev n'a-t-il pas eu le Nobel ?
    a: |
      <<Les extraits disent qu'il a été proposé à plusieurs reprises, sans expliquer son échec||u:Il a été proposé à plusieurs reprises, mais le chimiste Arrhenius s'est opposé à lui||u:Il a été proposé à plusieurs reprises, mais la concurrence de Meyer l'a fait écarter>>. Son classement de 1869 rangeait les 63 éléments alors connus d'après leur <<masse atomique||c:numéro atomique>>.
  - q: À quoi sert le germanium ?
    a: |
      Le germanium, qui <<laisse passer||c:arrête>> les infrarouges, entre de nos jours dans la fabrication des fibres optiques et des <<caméras thermiques||u:panneaux solaires>> ; il a aussi servi aux premiers transistors, avant d'être détrôné par le silicium <<au cours des années 1960||u:en raison de son prix élevé>>.
- sources:
  - |
    Alexandra David-Néel. Ancienne cantatrice, cette orientaliste part pour l'Asie en 1911 et n'en revient que quatorze ans plus tard. En 1924, déguisée en mendiante, elle entre dans Lhassa avec Aphur Yongden, qu'elle adoptera ; elle passe pour la première Européenne à y avoir séjourné. Elle s'installe à Digne, où elle meurt en 1969, à cent ans.
  - |
    Ella Maillart. Cette Genevoise dispute les régates des Jeux de 1924. En 1935, elle traverse la Chine, de Pékin au Cachemire, avec le journaliste Peter Fleming, et en tire Oasis interdites. En 1939, elle gagne Kaboul en voiture avec Annemarie Schwarzenbach. Elle finit sa vie à Chandolin, en Valais.
  - |
    Isabelle Eberhardt. Née à Genève en 1877, elle se convertit à l'islam et parcourt le Sahara algérien habillée en homme, sous le nom de Si Mahmoud. Elle survit à un attentat en 1901. Elle meurt à vingt-sept ans dans la crue d'un oued, à Aïn Sefra. La plupart de ses écrits paraissent après sa mort. Elle avait épousé à Marseille un sous-officier de spahis, Slimène Ehnni.
  answers:
  - q: Comment Alexandra David-Néel est-elle entrée à Lhassa ?
    a: |
      Alexandra David-Néel a pénétré dans Lhassa en 1924 <<sous les habits d'une mendiante||c:sous des habits d'homme||u:en mendiante, le visage noirci de suie>>, accompagnée <<d'Aphur Yongden, son futur fils adoptif||c:de Peter Fleming, un journaliste>>.
  - q: Avec qui Ella Maillart est-elle allée à Kaboul ?
    a: |
      Ella Maillart a rejoint Kaboul en 1939 avec <<Annemarie Schwarzenbach||c:le journaliste Peter Fleming>>, <<en faisant le trajet en automobile||u:au volant d'une Ford toute neuve>>, quatre ans après la traversée de la Chine qui lui a inspiré <<le récit||u:son meilleur livre,>> Oasis interdites.
  - q: Comment Isabelle Eberhardt est-elle morte ?
    a: |
      Isabelle Eberhardt a péri à vingt-sept ans à Aïn Sefra, <<lors de la crue d'un oued||c:des suites d'un attentat||u:en sauvant son mari d'une crue>>, et <<la majeure partie||c:la totalité>> de son œuvre n'a été publiée qu'ensuite.
- sources:
  - |
    Piton de la Fournaise. Ce volcan de La Réunion, haut de 2 632 mètres, est l'un des plus actifs de la planète. Ses laves fluides s'écoulent presque toujours dans l'Enclos, une dépression inhabitée. En 1977, une coulée en sort pourtant et entoure l'église de Piton Sainte-Rose. Un observatoire est créé deux ans plus tard. En avril 2007, le fond du cratère Dolomieu s'effondre de plus de 300 mètres.
  - |
    Piton des Neiges. Point culminant de l'île avec 3 070 mètres, ce volcan est endormi depuis plus de dix mille ans. Il est entouré des cirques de Cilaos, de Salazie et de Mafate, ce dernier n'étant desservi par aucune route. La neige y est très rare.
  - |
    Soufrière de Guadeloupe. Ce volcan explosif de 1 467 mètres domine la Basse-Terre. En 1976, son réveil entraîne l'évacuation de plus de 70 000 personnes pendant trois mois. Haroun Tazieff juge la mesure inutile, contre l'avis de Claude Allègre. L'éruption ne fait aucun mort. Le sommet, d'où s'échappent des fumerolles, se trouve au cœur d'un parc national.
  answers:
  - q: Quel est le plus haut sommet de La Réunion ?
    a: |
      Le sommet le plus élevé de La Réunion est le piton des Neiges, qui atteint <<3 070||c:2 632>> mètres ; ce volcan, <<en sommeil depuis plus de dix millénaires||u:né il y a quelque trois millions d'années>>, est bordé de trois cirques, dont celui de <<Mafate||c:Cilaos>>, où ne mène aucune route.
  - q: Les coulées de la Fournaise atteignent-elles les villages ?
    a: |
      C'est rare, car les laves de ce volcan, <<qui compte parmi les plus actifs||u:qui est le plus actif>> du monde, restent <<presque toujours||c:sans exception>> dans l'Enclos, où personne n'habite. Une coulée a toutefois cerné l'église de Piton Sainte-Rose en 1977, <<deux ans avant||u:ce qui a décidé>> la création d'un observatoire.
  - q: Que s'est-il passé à la Soufrière en 1976 ?
    a: |
      Le réveil du volcan a conduit à déplacer plus de 70 000 personnes durant trois mois, une décision <<que Haroun Tazieff estimait superflue||u:qui était en réalité tout à fait superflue||c:que Claude Allègre estimait superflue>>, et l'éruption <<n'a finalement tué personne||u:n'a finalement rejeté aucune lave>>.
