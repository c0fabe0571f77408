- sources:
  - |
    Universidad de Salamanca. Fundada en 1218 por Alfonso IX de León, es una de las universidades más antiguas de Europa que siguen en activo. Alfonso X le otorgó estatutos en 1254 y creó el cargo de estacionario, encargado de los libros. En el siglo XVI superó los seis mil alumnos. Su fachada plateresca, de autor desconocido, se terminó hacia 1530.
  - |
    Estudio General de Palencia. Surgió hacia 1212 a partir de la escuela de la catedral, por iniciativa del obispo Tello Téllez de Meneses y con el amparo de Alfonso VIII de Castilla. Contó con maestros llegados de Francia e Italia. La falta de rentas provocó su decadencia, y dejó de funcionar antes de que acabara el siglo XIII.
  - |
    Universidad Pontificia de Salamanca. Es una institución católica privada que erigió Pío XII en 1940 para recuperar las facultades de Teología y Derecho Canónico, suprimidas en la universidad pública en el siglo XIX. Tiene su sede en la Clerecía, antiguo colegio de los jesuitas cuya construcción comenzó en 1617 bajo el patrocinio de la reina Margarita de Austria.
  answers:
  - q: ¿Quién fundó la Universidad de Salamanca?
    a: |
      La Universidad de Salamanca debe su fundación al rey <<Alfonso IX de León, que la creó en 1218||c:Alfonso VIII de Castilla, que la creó hacia 1212>>, y hoy <<figura entre las más antiguas||u:figura como la más antigua>> de Europa aún en funcionamiento. Sus estatutos llegaron en 1254 <<de la mano de Alfonso X, quien instituyó además un cargo para ocuparse de los libros||u:de la mano de Alfonso X, y el papa Alejandro IV la confirmó poco después>>.
  - q: ¿Por qué desapareció el Estudio General de Palencia?
    a: |
      El centro palentino, nacido de la escuela catedralicia <<por impulso del obispo Tello Téllez de Meneses||c:por impulso del rey Alfonso IX de León>>, entró en declive <<porque carecía de ingresos suficientes||u:porque sus maestros se marcharon a Salamanca>> y <<ya había cerrado al terminar el siglo XIII||c:siguió abierto hasta bien entrado el siglo XVI>>.
  - q: quién hizo la fachada de la universidad de salamanca
    a: |
      <<No se sabe quién fue el autor de la fachada||c:El obispo Tello Téllez consta como autor de la fachada>>, una obra de estilo plateresco <<que quedó concluida alrededor de 1530||c:que empezó a levantarse en 1617||u:que se dedicó a los Reyes Católicos>>. <<n:¿Quieres saber algo más sobre el edificio?>>
- sources:
  - |
    Aconcagua. Con 6.961 metros, es la montaña más alta de América. Se alza por entero en la provincia argentina de Mendoza y, pese a su aspecto, no es un volcán activo. La primera ascensión documentada la logró en solitario el guía suizo Matthias Zurbriggen el 14 de enero de 1897. En 1985 se halló en sus laderas la momia de un niño inca.
  - |
    Ojos del Salado. Este volcán de 6.893 metros, el más elevado del planeta, se encuentra en la frontera entre Argentina y Chile. Su clima es tan seco que la nieve solo suele cubrirlo en invierno. Los polacos Jan Szczepański y Justyn Wojsznis alcanzaron la cima en 1937. Cerca de los 6.400 metros alberga una pequeña laguna de cráter.
  - |
    Huascarán. Es la mayor cumbre del Perú, con unos 6.768 metros, y forma parte de la cordillera Blanca. La estadounidense Annie Smith Peck coronó su pico norte en 1908; el pico sur, más alto, no fue escalado hasta 1932. En 1970, un terremoto desprendió de la montaña una masa de hielo y roca que sepultó la ciudad de Yungay.
  answers:
  - q: ¿Quién subió por primera vez al Aconcagua?
    a: |
      El primer ascenso del que hay constancia es el <<del guía suizo Matthias Zurbriggen||c:del polaco Justyn Wojsznis>>, que llegó a la cumbre <<sin compañía||u:por la cara noroeste>> en enero de <<1897||c:1937>>.
  - q: ¿Cuál es el volcán más alto del mundo?
    a: |
      Ese puesto corresponde al Ojos del Salado, que alcanza los 6.893 metros <<en el límite entre Chile y Argentina||c:en plena cordillera Blanca del Perú||u:en la región chilena de Atacama>>. <<Debido a la sequedad del clima||u:Debido al calor que desprende el cráter>>, lo habitual es que solo esté nevado durante el invierno.
  - q: ¿Qué le pasó a Yungay?
    a: |
      La ciudad quedó enterrada en 1970 bajo el hielo y las rocas que <<un sismo arrancó del Huascarán||c:una erupción arrancó del Ojos del Salado>>, <<la montaña más alta del Perú||c:la montaña más alta de América>>. <<Los pasajes no precisan cuántas personas murieron en la catástrofe.||u:Alrededor de veinte mil personas murieron en la catástrofe.>>
- sources:
  - |
    Rosalind Franklin. Química británica (1920-1958), trabajó desde 1951 en el King's College de Londres, donde su alumno Raymond Gosling obtuvo bajo su dirección la llamada Fotografía 51 del ADN. En 1953 se trasladó al Birkbeck College y estudió el virus del mosaico del tabaco. Murió de cáncer de ovario. Su biógrafa Anne Sayre sostuvo que su aportación fue minimizada deliberadamente.
  - |
    Dorothy Hodgkin. Química británica (1910-1994) que desarrolló su carrera en Oxford. Mediante difracción de rayos X determinó la estructura de la penicilina en 1945 y la de la vitamina B12 en 1956, y por esos trabajos recibió el Nobel de Química de 1964. La estructura de la insulina, que le costó más de treinta años, la resolvió en 1969.
  - |
    Doble hélice. James Watson y Francis Crick, que investigaban en Cambridge, publicaron su modelo del ADN en la revista Nature en abril de 1953. Habían tenido acceso a datos del King's College, en parte a través de Maurice Wilkins. Los tres hombres compartieron el Nobel de Medicina en 1962. Watson narró el hallazgo en un polémico libro de 1968.
  answers:
  - q: ¿Qué aportó Rosalind Franklin al estudio del ADN?
    a: |
      Franklin dirigió en <<el King's College||c:el Birkbeck College>> el trabajo con el que Raymond Gosling obtuvo la Fotografía 51, y <<a juicio de su biógrafa Anne Sayre se restó||u:es un hecho probado que se restó>> importancia a propósito a su contribución. Más tarde se dedicó a investigar <<el virus del mosaico del tabaco||u:el virus de la poliomielitis>>.
  - q: ¿De qué murió Rosalind Franklin?
    a: |
      La química británica falleció en <<1958||c:1994>> a causa de un cáncer de ovario, <<unos cinco años después de su traslado al Birkbeck College||u:provocado por sus años de trabajo con la difracción de rayos X||c:unos cinco años después del Nobel de Watson, Crick y Wilkins>>.
  - q: ¿Por qué le dieron el Nobel a Dorothy Hodgkin?
    a: |
      Obtuvo el Nobel de <<Química en 1964||c:Medicina en 1962>> por haber desentrañado con rayos X cómo están construidas <<la penicilina y la vitamina B12||c:la penicilina y la insulina>>, <<dentro de una carrera que transcurrió en Oxford||u:y fue la primera británica en conseguirlo>>.
- sources:
  - |
    Metro de Madrid. Alfonso XIII lo inauguró el 17 de octubre de 1919, con una línea de ocho estaciones entre Sol y Cuatro Caminos. El arquitecto Antonio Palacios diseñó los accesos y la decoración. Como los bancos no cubrían todo el capital necesario, el propio rey aportó un millón de pesetas. Durante la Guerra Civil, los andenes sirvieron de refugio. Sus trenes circulan por la izquierda.
  - |
    Subte de Buenos Aires. Abierto el 1 de diciembre de 1913 entre Plaza de Mayo y Plaza Miserere, fue el primer ferrocarril subterráneo de América Latina. Lo construyó la Compañía de Tranvías Anglo Argentina. Sus coches de madera, fabricados en Bélgica y apodados «las brujas», prestaron servicio en la línea A hasta enero de 2013.
  - |
    Metro de la Ciudad de México. Comenzó a operar en septiembre de 1969, entre Zaragoza y Chapultepec, con trenes de rodadura neumática de tecnología francesa. Cada estación se identifica con un icono, según un sistema ideado por Lance Wyman. Durante las excavaciones apareció un adoratorio mexica dedicado a Ehécatl, que se conserva en la estación Pino Suárez.
  answers:
  - q: ¿Cuándo se inauguró el metro de Madrid?
    a: |
      El metro madrileño se inauguró <<el 17 de octubre de 1919||c:el 1 de diciembre de 1913>> con un tramo de ocho paradas que unía Sol y Cuatro Caminos<<, cuyos accesos eran obra de Antonio Palacios||u:, que medía unos tres kilómetros y medio>>. Alfonso XIII puso un millón de pesetas <<porque el dinero de la banca no bastaba||u:porque quería adelantarse a Barcelona>>.
  - q: ¿Cuál fue el primer metro de Latinoamérica?
    a: |
      El primero de la región fue el <<de Buenos Aires||c:de la Ciudad de México>>, construido por la Compañía de Tranvías Anglo Argentina, cuyos vagones <<belgas de madera||c:franceses de neumáticos>> siguieron circulando <<durante casi un siglo, hasta 2013||u:hasta que un incendio obligó a retirarlos>>.
  - q: ¿Por qué el metro de Madrid circula por la izquierda?
    a: |
      <<Los textos confirman que sus trenes van por la izquierda, pero no explican el motivo.||u:Sus trenes van por la izquierda porque así circulaba el tráfico de la ciudad en 1919.||u:Sus trenes van por la izquierda porque así lo decidió el arquitecto Antonio Palacios.||c:Los textos indican que sus trenes van en realidad por la derecha, no por la izquierda.>> <<n:Siento no poder ser más preciso.>>
- sources:
  - |
    Frida Kahlo. Pintora mexicana nacida en Coyoacán en 1907. De niña padeció poliomielitis, y en 1925 un tranvía embistió el autobús en que viajaba; empezó a pintar con asiduidad durante la convalecencia. Se casó con Diego Rivera en 1929. André Breton la consideraba surrealista, etiqueta que ella rechazó. Su única exposición individual en México en vida se celebró en 1953.
  - |
    Remedios Varo. Pintora nacida en Anglès, Gerona, en 1908. Fue una de las primeras mujeres que estudiaron en la Academia de San Fernando. Huyendo de la ocupación nazi de Francia, llegó a México en 1941, donde se ganó la vida con ilustraciones publicitarias para la casa Bayer. Pintó «Creación de las aves» en 1957 y murió de un infarto en 1963.
  - |
    Leonora Carrington. Artista y escritora nacida en Inglaterra en 1917. Vivió en Francia con Max Ernst, y en 1940 fue internada en un sanatorio de Santander, experiencia que relató en «Memorias de abajo». Instalada en México, trabó una estrecha amistad con Varo y pintó el mural «El mundo mágico de los mayas» para el Museo Nacional de Antropología.
  answers:
  - q: ¿Frida Kahlo era surrealista?
    a: |
      <<Así la veía André Breton||c:Así se definía a sí misma>>, aunque <<la propia pintora no aceptaba||u:Diego Rivera nunca aceptó>> esa clasificación para su obra, a la que se había entregado mientras se recuperaba <<del accidente de tráfico de 1925||c:de la poliomielitis de su infancia>>.
  - q: ¿Dónde estudió Remedios Varo?
    a: |
      Se formó en la Academia de San Fernando, donde <<estuvo entre las primeras alumnas||u:fue la primera alumna de la historia||u:coincidió en las aulas con Dalí>>, y en 1941 se estableció en México para escapar de <<la ocupación de Francia por los nazis||c:su internamiento en Santander>>.
  - q: ¿Quién pintó «El mundo mágico de los mayas»?
    a: |
      El mural es obra de <<Leonora Carrington, artista de origen inglés||c:Remedios Varo, artista de origen gerundense>>, que lo realizó con destino al Museo Nacional de Antropología <<cuando ya residía en México||u:tras una estancia en Chiapas||c:cuando aún vivía en Francia>>.
- sources:
  - |
    Lago Baikal. Situado en el sur de Siberia, es el lago más profundo del mundo, con 1.642 metros, y guarda cerca de la quinta parte del agua dulce superficial no congelada. Se le calculan unos 25 millones de años. Recibe más de trescientos ríos, pero solo el Angará sale de él. Allí vive la nerpa, una foca cuyo modo de llegada sigue en discusión.
  - |
    Lago Tanganica. Lo comparten Tanzania, la República Democrática del Congo, Burundi y Zambia. Con 1.470 metros, es el segundo del mundo en profundidad. Sus capas inferiores carecen de oxígeno porque apenas se mezclan con las superiores. Alberga unas 250 especies de cíclidos, casi todas endémicas, y desagua por el río Lukuga. Burton y Speke llegaron a sus orillas en 1858.
  - |
    Mar Caspio. Es la mayor masa de agua interior de la Tierra, con unos 371.000 kilómetros cuadrados, y no tiene salida al océano. El Volga le aporta alrededor del 80 % del caudal que recibe. Su salinidad equivale a un tercio de la marina. Sus esturiones han disminuido drásticamente a causa de la pesca furtiva y de las presas.
  answers:
  - q: ¿Cuál es el lago más profundo del mundo?
    a: |
      El más hondo es el Baikal, en Siberia, cuyo fondo está a <<1.642||c:1.470>> metros y que almacena en torno al 20 % <<del agua dulce líquida de la superficie terrestre||u:de toda el agua dulce del planeta, hielos incluidos>>. Aunque lo alimentan centenares de ríos, su único desagüe es el <<Angará||c:Lukuga>>.
  - q: ¿Cómo llegaron las focas al Baikal?
    a: |
      <<Todavía se debate cómo llegó la nerpa||u:La nerpa llegó remontando el Angará>> hasta este lago del <<sur||c:norte>> de Siberia, <<cuya antigüedad se estima en unos 25 millones de años||u:el más antiguo del mundo con sus 25 millones de años>>.
  - q: ¿Por qué no hay oxígeno en el fondo del Tanganica?
    a: |
      Las aguas profundas de este lago, <<repartido entre cuatro países||c:que pertenece por entero a Tanzania>>, no tienen oxígeno <<debido a que casi no se mezclan con las de arriba||u:debido a que lo consumen sus numerosos cíclidos||c:debido a que se mezclan sin cesar con las de arriba>>.
- sources:
  - |
    Tratado de Tordesillas. Lo firmaron el 7 de junio de 1494 los representantes de los Reyes Católicos y de Juan II de Portugal. Trazaba una línea 370 leguas al oeste de Cabo Verde: las tierras situadas al este serían portuguesas, y las del oeste, castellanas. Algunos historiadores sospechan que Juan II ya conocía la existencia de Brasil, aunque ningún documento lo prueba.
  - |
    Tratado de Alcáçovas. Este acuerdo de 1479 puso fin a la guerra de sucesión castellana. Alfonso V de Portugal renunció al trono de Castilla, que conservó las Canarias, mientras que Portugal se aseguró Madeira, las Azores, Cabo Verde y el comercio de Guinea. Se pactó además la boda de la infanta Isabel con un nieto del monarca portugués.
  - |
    Tratado de Zaragoza. En 1529, Carlos I y Juan III resolvieron su disputa por las Molucas, ricas en clavo. El emperador, necesitado de fondos para sus guerras en Europa, cedió sus derechos a cambio de 350.000 ducados. El límite se fijó a 297,5 leguas al este de las islas, lo que no impidió que España ocupara después Filipinas.
  answers:
  - q: ¿Qué estableció el Tratado de Tordesillas?
    a: |
      El acuerdo de 1494 repartió las tierras mediante una línea situada <<370 leguas al oeste de Cabo Verde||c:297,5 leguas al este de las Molucas>>, de modo que <<lo que quedara a oriente sería para Portugal y lo demás para Castilla||c:lo que quedara a oriente sería para Castilla y lo demás para Portugal>>. <<Hay historiadores que sospechan, sin pruebas, que Juan II ya sabía de Brasil.||u:Juan II exigió esa distancia porque ya sabía de la existencia de Brasil.>>
  - q: ¿Por qué renunció Carlos I a las Molucas?
    a: |
      Carlos I traspasó sus derechos a <<Juan III||c:Juan II>> en 1529, por 350.000 ducados, <<porque le hacía falta dinero para sus campañas europeas||u:porque sus naves no hallaban la ruta de regreso||u:porque prefería concentrarse en la ocupación de Filipinas>>.
  - q: ¿Con qué tratado se quedó Castilla las Canarias?
    a: |
      Castilla retuvo el archipiélago en virtud del Tratado de <<Alcáçovas, de 1479||c:Zaragoza, de 1529>>, que cerró la guerra por la sucesión a su trono <<y dejó en manos portuguesas Madeira y las Azores||u:y obligó a Juana la Beltraneja a dejar la corte||u:y fue el primer reparto del Atlántico de la historia>>.
- sources:
  - |
    Juan Manuel Fangio. Piloto argentino nacido en Balcarce en 1911, ganó cinco mundiales de Fórmula 1 entre 1951 y 1957, con cuatro marcas distintas. Su récord de títulos se mantuvo hasta 2003. En 1958 fue secuestrado en La Habana por el Movimiento 26 de Julio, que lo liberó ileso al día siguiente. Stirling Moss lo tenía por el mejor piloto de la historia.
  - |
    José Froilán González. Apodado el Toro de las Pampas, este piloto de Arrecifes dio a Ferrari su primera victoria en el campeonato de Fórmula 1, en Silverstone, en 1951. Tres años después ganó las 24 Horas de Le Mans junto a Maurice Trintignant y fue subcampeón del mundo, por detrás de Fangio. Murió en Buenos Aires en 2013.
  - |
    Carlos Reutemann. Nacido en Santa Fe en 1942, logró doce victorias en la Fórmula 1, pero nunca el título. En 1981, al volante de un Williams, lo perdió por un solo punto ante Nelson Piquet en la última carrera, disputada en Las Vegas. Se retiró al año siguiente y más tarde fue dos veces gobernador de su provincia natal.
  answers:
  - q: ¿Cuántos mundiales ganó Fangio?
    a: |
      Fangio se proclamó campeón del mundo en <<cinco ocasiones y con cuatro marcas||c:cuatro ocasiones y con cinco marcas>>, una cifra de títulos que <<nadie superó hasta 2003||u:superó Schumacher en 2003>>, y <<para Stirling Moss fue||u:según todos sus rivales fue>> el mejor piloto que ha existido.
  - q: ¿Quién consiguió el primer triunfo de Ferrari en la Fórmula 1?
    a: |
      Lo consiguió <<José Froilán González||c:Juan Manuel Fangio>>, que se impuso en <<Silverstone en 1951||c:Le Mans en 1954>> <<y que años después llegaría a ser subcampeón mundial||u:y que gracias a ello renovó su contrato con la marca>>.
  - q: ¿Fue Reutemann campeón del mundo?
    a: |
      No, aunque ganó doce carreras y en 1981 se quedó a un punto de <<Nelson Piquet||c:Stirling Moss>> en la prueba final de Las Vegas. Dejó la competición <<en 1982||u:por culpa de esa derrota>> y con el tiempo gobernó en dos ocasiones la provincia de <<Santa Fe||c:Buenos Aires>>.
- sources:
  - |
    Wolframio. Es el metal con el punto de fusión más alto, 3.422 grados, razón por la que se empleó en los filamentos de las bombillas. Los hermanos Juan José y Fausto Elhuyar lo aislaron en 1783 en el Seminario de Vergara, a partir de la wolframita. Dos años antes, Scheele había deducido su existencia. China concentra hoy la mayor parte de la producción.
  - |
    Vanadio. Andrés Manuel del Río lo descubrió en 1801 en un mineral de plomo de Zimapán, en México, y lo llamó eritronio. Se retractó cuando un químico francés afirmó, por error, que se trataba de cromo impuro. El sueco Nils Sefström lo redescubrió en 1830 y le dio su nombre actual. Se usa principalmente para endurecer el acero.
  - |
    Platino. Los pueblos precolombinos del actual Ecuador ya trabajaban este metal. El marino Antonio de Ulloa publicó en 1748 una de las primeras descripciones europeas, tras observarlo en Nueva Granada, donde los mineros lo tenían por una impureza del oro. Funde a 1.768 grados y es muy resistente a la corrosión. Sudáfrica es su principal productor.
  answers:
  - q: ¿Quién aisló el wolframio?
    a: |
      El wolframio fue aislado en 1783 por <<los hermanos Elhuyar||c:el químico Scheele>>, que lo extrajeron <<de la wolframita||c:de un mineral de plomo de Zimapán>> <<mientras trabajaban en el Seminario de Vergara||u:reduciendo su óxido con carbón vegetal>>.
  - q: ¿Por qué se retractó Del Río de su descubrimiento?
    a: |
      Del Río dio marcha atrás porque un químico <<francés||c:sueco>> sostuvo equivocadamente que su eritronio no era más que cromo con impurezas<<, y el elemento fue hallado de nuevo en 1830||u:, y sus muestras se perdieron en un naufragio>>. El nombre de vanadio se lo puso <<Nils Sefström tras redescubrirlo||u:Nils Sefström por una diosa nórdica>>.
  - q: ¿Qué tuvo que ver Antonio de Ulloa con el platino?
    a: |
      Ulloa lo vio en Nueva Granada y en 1748 dio a conocer <<una de las descripciones europeas más tempranas||u:la primera de todas las descripciones europeas>> de este metal, que <<ya se labraba en época precolombina||c:nadie había trabajado hasta entonces>> y que hoy se extrae sobre todo en <<Sudáfrica||c:China>>.
- sources:
  - |
    Lazarillo de Tormes. Novela anónima cuyas ediciones conservadas más antiguas datan de 1554. Adopta la forma de una carta en la que Lázaro cuenta su vida al servicio de varios amos, entre ellos un ciego, un clérigo y un escudero. Se ha atribuido, sin pruebas concluyentes, a Diego Hurtado de Mendoza y a Alfonso de Valdés. La Inquisición la prohibió en 1559.
  - |
    Guzmán de Alfarache. El sevillano Mateo Alemán publicó la primera parte de esta novela picaresca en 1599 y la segunda en 1604, en Lisboa. El protagonista narra sus andanzas desde las galeras, intercalando largas reflexiones morales. Su éxito fue tal que apareció una continuación apócrifa en 1602. Alemán emigró a México en 1608 y allí imprimió una ortografía.
  - |
    El Buscón. Única novela de Francisco de Quevedo, se imprimió en Zaragoza en 1626, al parecer sin permiso del autor, después de circular manuscrita. Relata los intentos fallidos de Pablos, hijo de un barbero segoviano, por convertirse en caballero. Es célebre el episodio del dómine Cabra, que mata de hambre a sus pupilos. Al final, Pablos decide pasar a las Indias.
  answers:
  - q: ¿Quién escribió el Lazarillo de Tormes?
    a: |
      <<La obra es anónima, y ninguna de las atribuciones a Hurtado de Mendoza o a Alfonso de Valdés está demostrada.||c:La obra es de Hurtado de Mendoza, cuya autoría frente a Alfonso de Valdés está plenamente demostrada.>> Sus ediciones más antiguas que se conservan son de <<1554||c:1599>>, y la Inquisición la vetó <<cinco años más tarde||u:por su retrato del clérigo>>.
  - q: ¿De qué trata El Buscón?
    a: |
      La novela de Quevedo sigue a Pablos, hijo de un barbero <<de Segovia||c:de Sevilla>>, que trata en vano de llegar a caballero y acaba <<resolviendo marcharse a América||c:contando su vida desde las galeras>>. Salió de la imprenta en 1626, <<aparentemente sin que el autor lo autorizara||u:y el autor denunció al impresor por ello>>.
  - q: ¿Cuándo se publicó el Guzmán de Alfarache?
    a: |
      Mateo Alemán sacó la primera parte en 1599, <<con tanto éxito que otro autor la continuó en 1602||u:con tanto éxito que se tradujo al francés en 1600>>, y dio a la imprenta la segunda en <<Lisboa||c:Zaragoza>> en 1604, <<cuatro años antes de irse a México||u:cuando las deudas ya lo empujaban a México>>.
- sources:
  - |
    Cóndor andino. Ave carroñera de hasta 3,3 metros de envergadura, es una de las mayores aves voladoras. Habita en los Andes, de Venezuela a Tierra del Fuego. El macho, más grande que la hembra, tiene una cresta carnosa. La pareja suele poner un solo huevo cada dos años. Figura como especie vulnerable desde 2020, sobre todo por los cebos envenenados.
  - |
    Cóndor de California. En 1987 se capturaron los últimos ejemplares silvestres para criarlos en cautividad; la población total era entonces de 27 aves. Las sueltas comenzaron en 1992 y hoy vuela también en Arizona y Baja California. Su principal amenaza es el plomo de la munición que ingiere con la carroña. Machos y hembras tienen un aspecto casi idéntico.
  - |
    Quebrantahuesos. Este buitre de las montañas de Eurasia y África se alimenta casi exclusivamente de huesos, que deja caer sobre las rocas cuando son demasiado grandes para tragarlos. El tono anaranjado de su pecho procede de baños en barro rico en hierro. Pone normalmente dos huevos, aunque rara vez sobrevive más de un pollo. Su mayor población española está en los Pirineos.
  answers:
  - q: ¿Cuál es la principal amenaza del cóndor andino?
    a: |
      Lo que más lo perjudica <<son los cebos con veneno||c:es el plomo de la munición>>, motivo principal por el que esta ave, <<que se cuenta entre las voladoras más grandes||u:que es la más grande de todas las voladoras>>, está catalogada como vulnerable desde <<2020||c:1987>>.
  - q: ¿Por qué el quebrantahuesos tiene el pecho naranja?
    a: |
      Ese color se debe a que el ave <<se baña en lodos cargados de hierro||c:se alimenta de huesos cargados de hierro>><<, según explica el pasaje dedicado a este buitre de montaña||u:, una costumbre con la que exhibe su rango ante otros buitres||u:, una costumbre que protege sus huevos de las infecciones>>. <<n:Espero que te sirva.>>
  - q: ¿Cómo se salvó el cóndor de California?
    a: |
      Cuando solo quedaban 27 individuos, se atrapó a los últimos que vivían en libertad para reproducirlos <<en cautiverio||u:en el zoo de San Diego>>, y a partir de <<1992||c:2020>> empezaron las liberaciones, de manera que ahora <<se le ve también en Arizona y Baja California||u:supera los quinientos ejemplares en total>>.
- sources:
  - |
    Alhambra. Ciudad palatina de Granada cuya construcción inició en 1238 Muhammad I, fundador de la dinastía nazarí. El palacio de Comares se debe en su mayor parte a Yusuf I, y el de los Leones, a su hijo Muhammad V. El nombre, «la roja», podría aludir al color de sus muros. Las tropas napoleónicas volaron varias torres al retirarse en 1812.
  - |
    Real Alcázar de Sevilla. Es uno de los palacios reales en uso más antiguos de Europa. Su núcleo más conocido, el palacio mudéjar, lo mandó levantar Pedro I a partir de 1364, con artesanos de Toledo, Granada y la propia Sevilla. En el recinto se celebró en 1526 la boda de Carlos I con Isabel de Portugal. Es Patrimonio Mundial desde 1987.
  - |
    Aljafería. Palacio de recreo edificado en Zaragoza en la segunda mitad del siglo XI por el rey taifa al-Muqtadir. Tras la conquista cristiana de 1118 fue residencia real, sede de la Inquisición y cuartel. En su torre del Trovador sitúa Verdi parte de una de sus óperas. En la actualidad acoge las sesiones de las Cortes de Aragón.
  answers:
  - q: ¿Quién mandó construir el palacio de los Leones?
    a: |
      El palacio de los Leones fue obra de <<Muhammad V, hijo de Yusuf I||c:Yusuf I, padre de Muhammad V>>, y forma parte de la Alhambra, el conjunto granadino <<que el primer soberano nazarí empezó en 1238||c:que el rey taifa al-Muqtadir empezó en 1238||u:que Boabdil entregó a los cristianos en 1492>>.
  - q: ¿Qué significa Alhambra?
    a: |
      El nombre de esta ciudad palatina de <<Granada||c:Zaragoza>> quiere decir «la roja», <<tal vez por el tono de sus murallas||u:sin duda alguna por el tono de sus murallas||u:por las antorchas que alumbraban sus obras>>.
  - q: ¿Para qué se usa hoy la Aljafería?
    a: |
      Hoy <<se reúnen en ella las Cortes de Aragón||c:sigue sirviendo como cuartel militar>>, aunque nació en el siglo XI como palacio de recreo de <<al-Muqtadir||c:Pedro I>> y más adelante <<alojó a los reyes cristianos y a la Inquisición||u:fue ampliada por los Reyes Católicos>>.
- sources:
  - |
    Voyager 1. Sonda de la NASA lanzada el 5 de septiembre de 1977. Sobrevoló Júpiter en 1979 y Saturno en 1980; el desvío para estudiar Titán la sacó del plano de los planetas, por lo que no pudo visitar ninguno más. En 1990 tomó la fotografía «Un punto azul pálido» y en 2012 fue el primer artefacto en alcanzar el espacio interestelar.
  - |
    Voyager 2. Despegó el 20 de agosto de 1977, antes que su gemela, aunque siguió una trayectoria más lenta. Es la única nave que ha visitado Urano, en 1986, y Neptuno, en 1989. Cruzó la heliopausa en noviembre de 2018. Como la otra Voyager, lleva un disco dorado con sonidos e imágenes de la Tierra y se alimenta con generadores de plutonio.
  - |
    Pioneer 10. Lanzada en marzo de 1972, fue la primera sonda que atravesó el cinturón de asteroides y la primera que pasó junto a Júpiter, en diciembre de 1973. Porta una placa con las figuras de un hombre y una mujer. Su última señal, muy débil, se recibió en enero de 2003. Avanza en dirección a la estrella Aldebarán.
  answers:
  - q: ¿Qué sonda ha visitado Neptuno?
    a: |
      Solo lo ha hecho la <<Voyager 2||c:Voyager 1>>, que pasó por allí <<en 1989, tres años después de visitar Urano||c:en 1986, tres años antes de visitar Urano>>, y que <<acabaría cruzando la heliopausa en 2018||u:descubrió en el planeta la Gran Mancha Oscura>>.
  - q: ¿Por qué la Voyager 1 no fue a Urano?
    a: |
      No pudo seguir hacia otros planetas porque <<la maniobra para examinar Titán la apartó del plano en que estos se mueven||u:sus generadores de plutonio ya no daban la potencia necesaria>>. En 2012 se convirtió en <<el primer ingenio||c:el segundo ingenio>> que llegaba al espacio interestelar<<, 35 años después de su lanzamiento||u:, a 121 unidades astronómicas del Sol>>.
  - q: ¿Cuál fue la primera nave en llegar a Júpiter?
    a: |
      La primera en sobrevolarlo fue la Pioneer 10, a finales de 1973, una sonda que lleva a bordo <<una placa con dos figuras humanas||c:un disco dorado con sonidos terrestres||u:una placa diseñada por Carl Sagan>> y de la que no se tienen señales <<desde principios de 2003||u:desde que se averió su antena>>.
- sources:
  - |
    Violeta Parra. Cantautora chilena (1917-1967) que recorrió el campo recopilando unas tres mil canciones populares. Empezó a bordar arpilleras mientras guardaba cama por una hepatitis, y en 1964 las expuso en el Museo de Artes Decorativas de París. Su último disco, de 1966, incluye sus composiciones «Gracias a la vida» y «Volver a los diecisiete». Era hermana del poeta Nicanor Parra.
  - |
    Mercedes Sosa. Cantante argentina nacida en Tucumán en 1935 y conocida como la Negra. Se dio a conocer en el festival de Cosquín de 1965. En 1971 grabó un álbum de homenaje a Violeta Parra que difundió «Gracias a la vida» por todo el continente. Hostigada por la dictadura, se exilió en 1979 en París y luego en Madrid.
  - |
    Chabuca Granda. Compositora peruana (1920-1983), renovó el vals criollo con piezas como «La flor de la canela», inspirada en Victoria Angulo, y «Fina estampa», dedicada a su padre. En su última etapa se acercó a los ritmos afroperuanos y escribió un ciclo de canciones en memoria del poeta Javier Heraud. Murió en Miami tras una operación de corazón.
  answers:
  - q: ¿Quién compuso Gracias a la vida?
    a: |
      La canción es de la chilena Violeta Parra, que la incluyó en <<su último álbum, de 1966||c:su primer álbum, de 1966||u:su último álbum, tras un desengaño>>, y se extendió por el continente gracias al disco de homenaje que <<Mercedes Sosa||c:Chabuca Granda>> grabó en 1971.
  - q: ¿A quién está dedicada «Fina estampa»?
    a: |
      Chabuca Granda se la dedicó <<a su propio padre||c:al poeta Javier Heraud>>, y es <<una de las piezas con las que||u:la primera pieza con la que>> la compositora peruana dio nuevos aires al vals criollo<<, junto con «La flor de la canela»||u:, popularizada luego por Caetano Veloso>>.
  - q: ¿Por qué se exilió Mercedes Sosa?
    a: |
      La cantante tucumana dejó su país en <<1979||c:1965>> <<a causa del acoso de la dictadura||u:a causa de su homenaje a Violeta Parra>> y vivió <<primero en París y después en Madrid||c:primero en Madrid y después en París>>.
- sources:
  - |
    Batalla de Lepanto. El 7 de octubre de 1571, la flota de la Liga Santa, formada principalmente por España, Venecia y el papado y mandada por Juan de Austria, derrotó a la otomana de Alí Bajá, que murió en el combate. Fueron liberados unos 12.000 galeotes cristianos. Cervantes perdió allí el uso de la mano izquierda. Los otomanos rehicieron su armada en un año y conservaron Chipre.
  - |
    Batalla de Préveza. En septiembre de 1538, Jeireddín Barbarroja venció frente a la costa occidental de Grecia a una coalición cristiana más numerosa, dirigida por el genovés Andrea Doria. Los venecianos acusaron a Doria de rehuir la lucha para proteger sus propias galeras. Venecia firmó la paz por separado en 1540 y pagó una fuerte indemnización.
  - |
    Sitio de Malta. Entre mayo y septiembre de 1565, los caballeros de San Juan, a las órdenes de Jean de Valette, resistieron el ataque de un gran ejército de Solimán. El fuerte de San Telmo cayó en junio, y en su asedio murió el corsario Dragut. La llegada de refuerzos desde Sicilia decidió la retirada de los sitiadores.
  answers:
  - q: ¿Quién mandaba la flota cristiana en Lepanto?
    a: |
      Al frente de la armada de la Liga Santa estaba <<Juan de Austria||c:Andrea Doria>>, <<que en octubre de 1571 venció||u:que con solo 24 años venció>> a los otomanos de <<Alí Bajá, caído en la propia batalla||c:Alí Bajá, que logró escapar con vida>>.
  - q: ¿Por qué perdieron los cristianos en Préveza?
    a: |
      Los textos no establecen la causa de la derrota de 1538, sufrida <<pese a la superioridad numérica cristiana||c:en clara inferioridad numérica cristiana>>. <<Los venecianos reprocharon a Doria haber evitado el combate||u:Lo cierto es que Doria decidió evitar el combate>> para <<no arriesgar sus galeras||u:cumplir órdenes de Carlos V>>.
  - q: ¿Cómo terminó el sitio de Malta?
    a: |
      Terminó en septiembre de 1565 con la marcha del ejército de Solimán, que se retiró <<al llegar tropas de socorro desde Sicilia||u:al extenderse la disentería por su campamento||c:al llegar tropas de socorro desde Chipre>> <<a pesar de haber tomado en junio||c:sin haber conseguido tomar nunca>> el fuerte de San Telmo.
- sources:
  - |
    Insulina. Hormona que producen las células beta del páncreas y que reduce la glucosa de la sangre. Frederick Banting y Charles Best la extrajeron en Toronto en 1921, y James Collip la purificó. El primer paciente tratado fue Leonard Thompson, de catorce años, en enero de 1922. El Nobel de 1923 recayó en Banting y en John Macleod, director del laboratorio.
  - |
    Glucagón. Esta hormona, segregada por las células alfa del páncreas, eleva la glucemia al ordenar al hígado que descomponga su glucógeno. Kimball y Murlin la describieron en 1923 en Rochester, al notar que ciertos extractos pancreáticos subían el azúcar en lugar de bajarlo. Consta de 29 aminoácidos y se administra como tratamiento de urgencia en las hipoglucemias graves.
  - |
    Bernardo Houssay. Fisiólogo argentino (1887-1971) que demostró el papel de la hipófisis en el metabolismo del azúcar, hallazgo que le valió el Nobel de Medicina de 1947, compartido con los esposos Cori. En 1943 había sido apartado de su cátedra por firmar un manifiesto a favor de la democracia. Fue el primer presidente del Conicet y maestro de Luis Leloir.
  answers:
  - q: ¿Quién recibió el Nobel por la insulina?
    a: |
      El premio de 1923 fue para Frederick Banting y <<John Macleod, que dirigía el laboratorio||c:Charles Best, que trabajaba con él>>, mientras que James Collip, <<responsable de purificar la hormona||c:primer paciente tratado con la hormona>>, <<no estuvo entre los galardonados||u:recibió después parte del dinero>>.
  - q: ¿Qué hace el glucagón?
    a: |
      El glucagón, que sale de las células <<alfa||c:beta>> del páncreas, sube el azúcar en sangre porque hace que el hígado degrade el glucógeno, y se emplea <<de urgencia ante bajadas graves de glucosa||u:de urgencia ante sobredosis de betabloqueantes||u:como único remedio ante bajadas graves de glucosa>>.
  - q: ¿Por qué ganó Houssay el Nobel?
    a: |
      Lo ganó en 1947, <<junto con el matrimonio Cori||c:junto con su discípulo Leloir>>, por probar que la hipófisis interviene en el metabolismo del azúcar, <<cuatro años después de que lo apartaran de su cátedra||u:y gracias a ello le devolvieron de inmediato su cátedra||u:y fue el primer latinoamericano premiado en ciencias>>.
- sources:
  - |
    Brasilia. Capital de Brasil desde el 21 de abril de 1960, se construyó en menos de cuatro años por decisión del presidente Juscelino Kubitschek, que quería poblar el interior. Lúcio Costa trazó el plano, comparado a menudo con un avión, y Oscar Niemeyer proyectó los principales edificios. El crítico Robert Hughes la juzgó una utopía fallida, hecha para los coches.
  - |
    La Plata. Dardo Rocha fundó esta ciudad argentina en 1882 para dar una capital a la provincia de Buenos Aires, que se había quedado sin ella dos años antes. El equipo de Pedro Benoit diseñó un cuadrado cruzado por diagonales, con una plaza cada seis cuadras. Fue una de las primeras ciudades sudamericanas con alumbrado público eléctrico.
  - |
    Belmopán. Es la capital de Belice desde 1970. El Gobierno decidió levantarla unos 80 kilómetros tierra adentro después de que el huracán Hattie arrasara en 1961 la antigua capital, situada en la costa. Su nombre combina los de los ríos Belice y Mopán. El edificio de la Asamblea Nacional recuerda a un templo maya. Tiene unos 20.000 habitantes.
  answers:
  - q: ¿Quién diseñó Brasilia?
    a: |
      <<El trazado urbano es de Lúcio Costa y los edificios más importantes, de Oscar Niemeyer||c:El trazado urbano es de Oscar Niemeyer y los edificios más importantes, de Lúcio Costa>>, en una ciudad que Kubitschek impulsó <<para llevar población al interior||u:para proteger al Gobierno de ataques navales>> y que <<Robert Hughes consideraba||u:acabó siendo, sin discusión,>> una utopía fracasada.
  - q: ¿Por qué Belice cambió de capital?
    a: |
      La capital se trasladó al interior, a Belmopán, a raíz de que el huracán Hattie devastara en <<1961||c:1970>> la anterior, <<que estaba junto al mar||u:donde murieron cientos de personas>>. El nombre de la nueva ciudad procede de <<dos ríos||c:un templo maya>>.
  - q: ¿Cuándo se fundó La Plata?
    a: |
      La Plata nació en 1882, cuando <<Dardo Rocha||c:Pedro Benoit>> la fundó como capital de la provincia de Buenos Aires, y <<estuvo entre las pioneras||u:se adelantó a todas las ciudades>> de Sudamérica en iluminar sus calles con electricidad. Su plano es <<un cuadrado atravesado por diagonales||c:una figura parecida a un avión>>.
- sources:
  - |
    Piedra de Rosetta. Estela de granodiorita con un decreto del año 196 a. C. en honor de Ptolomeo V, escrito en jeroglíficos, demótico y griego. Soldados franceses la encontraron en 1799 mientras reforzaban un fuerte en el delta del Nilo. Pasó a manos británicas en 1801 y se exhibe en el Museo Británico. Champollion, que sabía copto, anunció el desciframiento en 1822.
  - |
    Inscripción de Behistún. Darío I la hizo grabar en un acantilado del oeste de Irán para proclamar su victoria sobre varios rebeldes. Repite el texto en persa antiguo, elamita y babilonio. El oficial británico Henry Rawlinson empezó a copiarla en 1835, encaramado a la pared, y su trabajo resultó decisivo para entender la escritura cuneiforme.
  - |
    Lineal B. Escritura silábica de los palacios micénicos, conocida por tablillas de arcilla que se cocieron por accidente en incendios. Arthur Evans las halló en Cnosos en 1900 y siempre creyó que su lengua no era griega. El arquitecto Michael Ventris demostró lo contrario en 1952, apoyándose en los estudios de Alice Kober. Casi todos los textos son inventarios.
  answers:
  - q: ¿En qué escrituras está la piedra de Rosetta?
    a: |
      La estela recoge <<en jeroglíficos, demótico y griego||c:en jeroglíficos, copto y griego>> un decreto que honra a <<Ptolomeo V||c:Darío I>><<, fechado en el año 196 a. C.||u:, dictado por los sacerdotes de Menfis.>>
  - q: ¿Quién descifró el lineal B?
    a: |
      Lo descifró en 1952 Michael Ventris, <<arquitecto de profesión||u:antiguo piloto de guerra>>, quien aprovechó las investigaciones de Alice Kober y probó que la lengua de las tablillas era griego, <<en contra de lo que pensaba Evans||c:tal como siempre había pensado Evans||u:con la ayuda del filólogo John Chadwick>>.
  - q: ¿Cuánto mide la inscripción de Behistún?
    a: |
      <<Los pasajes no dan las medidas de la inscripción||u:Mide unos quince metros de alto la inscripción>>, que Darío I mandó tallar en tres lenguas en un risco <<del occidente iraní||c:del delta del Nilo>> y que <<Rawlinson comenzó a copiar en 1835||c:Champollion comenzó a copiar en 1822>>.
- sources:
  - |
    Baloncesto. El profesor canadiense James Naismith lo inventó en diciembre de 1891 en Springfield, Massachusetts, porque necesitaba mantener activos a sus alumnos bajo techo durante el invierno. Redactó trece reglas y colgó dos cestas de melocotones. El primer partido enfrentó a equipos de nueve jugadores y acabó 1-0. Es deporte olímpico masculino desde 1936 y femenino desde 1976.
  - |
    Voleibol. William G. Morgan lo ideó en 1895 en Holyoke, con el nombre de «mintonette», como alternativa menos brusca al baloncesto para los socios de más edad de su gimnasio. La red procedía del tenis. La federación internacional se constituyó en París en 1947, y el deporte entró en los Juegos Olímpicos en Tokio 1964, tanto para hombres como para mujeres.
  - |
    Fútbol sala. Su origen suele situarse en Montevideo en 1930, cuando el profesor Juan Carlos Ceriani adaptó el fútbol a las canchas cubiertas tomando reglas del baloncesto, el balonmano y el waterpolo. Algunos autores brasileños defienden, en cambio, que nació en São Paulo. Se juega cinco contra cinco. La FIFA organizó su primer mundial en 1989, en los Países Bajos.
  answers:
  - q: ¿Quién inventó el baloncesto y por qué?
    a: |
      Lo creó en 1891 el canadiense James Naismith, que buscaba <<una actividad a cubierto para sus estudiantes en los meses fríos||c:un juego menos brusco para los socios mayores de su gimnasio>> y que para ello escribió <<trece||c:nueve>> normas y utilizó <<un par de canastos de melocotones||u:un balón de fútbol prestado>>.
  - q: ¿Dónde nació el fútbol sala?
    a: |
      <<Lo más habitual es situar su nacimiento||u:Está documentalmente probado su nacimiento>> en Montevideo, donde Juan Carlos Ceriani llevó el fútbol a pistas cubiertas en 1930<<, aunque hay autores brasileños que lo reclaman para São Paulo||u:, animado por el triunfo de Uruguay en el Mundial de ese año||c:, algo que ningún autor brasileño ha puesto nunca en duda>>.
  - q: ¿Desde cuándo es olímpico el voleibol?
    a: |
      El voleibol forma parte del programa olímpico desde Tokio 1964, <<en categoría masculina y femenina a la vez||c:aunque las mujeres no entraron hasta 1976||u:donde las japonesas ganaron el primer oro>>, casi siete décadas después de que Morgan lo creara en <<Holyoke||c:Springfield>>.
- sources:
  - |
    Líneas de Nazca. Geoglifos del desierto del sur del Perú, trazados aproximadamente entre el 500 a. C. y el 500 d. C. retirando las piedras oscuras de la superficie. Se han conservado gracias a la escasez de lluvia. La matemática alemana María Reiche, que dedicó su vida a protegerlos, los interpretaba como un calendario astronómico; otros investigadores los vinculan con ritos del agua.
  - |
    Caral. Asentamiento del valle de Supe, al norte de Lima, con unos cinco mil años de antigüedad, que se cuenta entre los centros urbanos más antiguos de América. Ruth Shady lo excava desde 1994. Tiene pirámides y plazas circulares hundidas, y en él aparecieron 32 flautas de hueso. No se han encontrado murallas ni armas. Sus habitantes no fabricaban cerámica.
  - |
    Chan Chan. Capital del reino chimú, cerca de Trujillo, es la mayor ciudad de adobe de la América precolombina. Comprende nueve o diez ciudadelas amuralladas, decoradas con relieves de peces y aves. Los incas la conquistaron hacia 1470. Desde 1986 figura en la lista del patrimonio en peligro, ya que las lluvias de El Niño erosionan sus muros.
  answers:
  - q: ¿Para qué servían las líneas de Nazca?
    a: |
      <<Hay varias interpretaciones: María Reiche veía en ellas un calendario astronómico y otros las asocian a ceremonias del agua.||u:Eran un calendario astronómico, como demostró María Reiche, con el que se fijaban las ceremonias del agua.>> Se dibujaron <<apartando las piedras oscuras del suelo||c:levantando pequeños muros de adobe>> y han perdurado porque <<allí apenas llueve||u:se repasaban cada año>>.
  - q: ¿Qué antigüedad tiene Caral?
    a: |
      Caral, en el valle de Supe, tiene alrededor de cinco milenios, lo que la coloca <<entre los núcleos urbanos más antiguos||u:como el núcleo urbano más antiguo>> de América, y en las excavaciones que lleva a cabo <<Ruth Shady||c:María Reiche>> <<no han salido a la luz armas ni murallas||c:han salido a la luz armas y murallas>>.
  - q: ¿Por qué está en peligro Chan Chan?
    a: |
      La antigua capital <<chimú||c:inca>>, la ciudad de adobe más grande de la América precolombina, se considera amenazada desde <<1986||c:1994>> porque <<las precipitaciones de El Niño desgastan sus paredes||u:el crecimiento de Trujillo invade sus ciudadelas>>.
- sources:
  - |
    Luis Buñuel. Cineasta nacido en Calanda en 1900. Debutó en París con «Un perro andaluz» (1929), escrita con Dalí. En México rodó «Los olvidados», que le dio el premio a la dirección en Cannes en 1951. «Viridiana» ganó la Palma de Oro en 1961 y fue prohibida en España tras la condena del diario del Vaticano. Murió en Ciudad de México en 1983.
  - |
    Luis García Berlanga. Director valenciano (1921-2010), autor de «Bienvenido, Mister Marshall» (1953), rodada en Guadalix de la Sierra. Con el guionista Rafael Azcona hizo «Plácido», candidata al Óscar, y «El verdugo», premiada por la crítica en Venecia en 1963. Muchos críticos tienen esta última por la mejor película española. Era conocido por sus largos planos secuencia llenos de personajes.
  - |
    José Luis Garci. Director madrileño nacido en 1944. Con «Volver a empezar», rodada en Asturias y recibida con frialdad en su estreno, obtuvo en 1983 el primer Óscar para una producción española en la categoría de lengua extranjera. Fue candidato otras tres veces. Dirigió también «El crack» y presentó durante una década un programa televisivo sobre cine.
  answers:
  - q: ¿Con qué película ganó Buñuel la Palma de Oro?
    a: |
      Buñuel se llevó la Palma de Oro en 1961 con <<«Viridiana»||c:«Los olvidados»>>, una cinta <<que quedó vetada en España||u:que estuvo vetada en España hasta 1977>> después de que la condenara <<el periódico del Vaticano||u:el propio Franco en un pase privado>>.
  - q: ¿Cuál fue la primera película española en ganar el Óscar de habla no inglesa?
    a: |
      Fue <<«Volver a empezar», de José Luis Garci||c:«Plácido», de Luis García Berlanga>>, que logró la estatuilla en 1983 <<pese a la tibia acogida que tuvo al estrenarse||c:tras la entusiasta acogida que tuvo al estrenarse||u:gracias a la campaña que hizo su distribuidora>>.
  - q: ¿Quién dirigió El verdugo?
    a: |
      La dirigió el valenciano Luis García Berlanga, con <<Rafael Azcona||c:Dalí>> como guionista, y la película, distinguida por la crítica en <<Venecia||c:Cannes>> en 1963, <<es para muchos críticos||u:es para la crítica unánime>> la mejor del cine español.
- sources:
  - |
    Krakatoa. Volcán situado entre Java y Sumatra cuya erupción culminó el 27 de agosto de 1883. La explosión se oyó en la isla Rodrigues, a casi 4.800 kilómetros. Murieron más de 36.000 personas, en su mayoría por los tsunamis. Se ha sugerido que los cielos rojos que siguieron inspiraron «El grito», de Munch. En 1927 emergió en la caldera una nueva isla.
  - |
    Tambora. Este volcán de la isla de Sumbawa protagonizó en abril de 1815 la mayor erupción de la que hay registro histórico. Perdió unos 1.400 metros de altura. Causó al menos 71.000 muertes, casi todas por hambre y enfermedades. Sus aerosoles enfriaron el hemisferio norte, y 1816 pasó a la historia como «el año sin verano».
  - |
    Pinatubo. Tras unos cinco siglos de calma, este volcán de la isla filipina de Luzón estalló en junio de 1991. Las evacuaciones, ordenadas gracias a los avisos de los vulcanólogos, salvaron miles de vidas. Hubo unos 850 muertos, muchos por el hundimiento de tejados cargados de ceniza húmeda. La temperatura media mundial bajó cerca de medio grado.
  answers:
  - q: ¿Qué volcán causó el año sin verano?
    a: |
      El responsable fue el <<Tambora, en Sumbawa||c:Pinatubo, en Luzón>>, cuya erupción de 1815, <<la más grande documentada en época histórica||u:la más grande de toda la historia de la Tierra>>, lanzó aerosoles que <<bajaron las temperaturas del hemisferio norte||u:arruinaron las cosechas de Nueva Inglaterra>>.
  - q: ¿Cuánta gente murió por el Krakatoa?
    a: |
      La erupción de 1883 costó la vida a más de 36.000 personas, la mayor parte víctimas <<de los maremotos||c:del hambre y las enfermedades>>, y su estruendo llegó a escucharse a cerca de <<4.800||c:1.400>> kilómetros. Los cielos rojizos posteriores <<pudieron servir||u:sirvieron, según confesó él,>> de inspiración a Munch para «El grito».
  - q: ¿Cómo afectó el Pinatubo al clima?
    a: |
      Después de su estallido de <<junio de 1991||c:abril de 1815>>, el planeta <<se enfrió||c:se calentó>> en promedio alrededor de medio grado<<, según el pasaje sobre este volcán filipino||u:, y el agujero de ozono alcanzó un tamaño récord>>.
