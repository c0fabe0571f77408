- sources:
  - |
    Benito Juárez. Político mexicano de origen zapoteco, nacido en Guelatao en 1806. Huérfano desde los tres años, aprendió español en la ciudad de Oaxaca y se hizo abogado. Ocupó la presidencia desde 1858 hasta su muerte, en 1872. En 1861 suspendió el pago de la deuda externa, lo que sirvió de pretexto a la intervención francesa. Promulgó las Leyes de Reforma en Veracruz.
  - |
    Maximiliano de Habsburgo. Archiduque austriaco que aceptó en 1864 la corona de México, ofrecida por los conservadores con el respaldo de Napoleón III. Decepcionó a sus partidarios al mantener varias leyes liberales. Residió en el castillo de Chapultepec. Retiradas las tropas francesas, fue capturado en Querétaro y fusilado el 19 de junio de 1867 junto a Miramón y Mejía.
  - |
    Batalla de Puebla. El 5 de mayo de 1862, las fuerzas del general Ignacio Zaragoza rechazaron al ejército francés del conde de Lorencez ante los fuertes de Loreto y Guadalupe. Porfirio Díaz mandaba una de las brigadas. Zaragoza murió de tifus cuatro meses después, y los franceses tomaron la ciudad en 1863, tras un sitio de dos meses.
  answers:
  - q: ¿Quién ganó la batalla de Puebla?
    a: |
      Vencieron las tropas que encabezaba <<Ignacio Zaragoza||c:Benito Juárez>>, las cuales frenaron a los franceses de Lorencez el 5 de mayo de 1862<< frente a los fuertes de Loreto y Guadalupe||u: gracias a un aguacero que embarró el terreno>>, si bien la ciudad <<acabó cayendo al año siguiente||c:acabó cayendo cuatro meses después>>.
  - q: ¿Cómo murió Maximiliano?
    a: |
      Maximiliano fue ejecutado por fusilamiento en junio de 1867, <<al lado de Miramón y Mejía||u:en el cerro de las Campanas||u:tras negarle Juárez el indulto>>, después de que los franceses se marcharan y de caer prisionero en <<Querétaro||c:Chapultepec>>.
  - q: ¿De dónde era Benito Juárez?
    a: |
      Juárez, de ascendencia zapoteca, vino al mundo en <<Guelatao||c:Veracruz>> en 1806 y aprendió el español en la ciudad de Oaxaca<<, habiendo perdido a sus padres a los tres años||u:, adonde huyó por haber perdido una oveja>>. <<Presidió México durante unos catorce años, hasta que murió.||u:Fue el primer indígena que llegó a presidir un país americano.>>
- sources:
  - |
    Río Ebro. Nace en Cantabria y recorre unos 930 kilómetros hasta el Mediterráneo, donde forma un delta dedicado en buena parte al arroz. Es el río más caudaloso de los que discurren íntegramente por España. Pasa por Logroño y Zaragoza, y su mayor afluente es el Segre. Los embalses retienen casi todos sus sedimentos, por lo que el delta está retrocediendo.
  - |
    Río Tajo. Con 1.007 kilómetros, es el más largo de la península ibérica. Brota en los Montes Universales, en Teruel, rodea Toledo y desemboca en Lisboa, en el estuario del mar de la Paja. Desde 1979, un trasvase lleva parte de sus aguas a la cuenca del Segura, algo que los municipios ribereños consideran un expolio.
  - |
    Río Duero. Surge en los Picos de Urbión, en Soria, y llega al Atlántico en Oporto tras 897 kilómetros. Posee la cuenca más extensa de la península. A lo largo de algo más de cien kilómetros sirve de frontera entre España y Portugal, encajado en los cañones de los Arribes. El Esla y el Pisuerga son sus principales tributarios.
  answers:
  - q: ¿Cuál es el río más largo de la península ibérica?
    a: |
      El de mayor longitud es el Tajo, que cubre <<1.007||c:930>> kilómetros desde <<los Montes Universales||c:los Picos de Urbión>> hasta Lisboa y que desde 1979 cede agua al Segura mediante un trasvase <<que los pueblos de la ribera ven como un expolio||u:que ha supuesto un expolio para los pueblos de la ribera>>.
  - q: ¿Por qué retrocede el delta del Ebro?
    a: |
      El delta, donde <<gran parte del terreno se destina al arroz||u:se produce casi todo el arroz de España>>, pierde terreno porque <<los sedimentos del río se quedan casi por completo en los pantanos||u:el cultivo del arroz consume casi por completo el agua del río||u:el nivel del Mediterráneo sube varios milímetros cada año>>.
  - q: ¿Dónde desemboca el Duero?
    a: |
      El Duero vierte sus aguas al Atlántico en <<Oporto||c:Lisboa>>, después de un recorrido de 897 kilómetros en el que recoge las <<del Esla y el Pisuerga||c:del Segre y el Pisuerga>> y hace de límite entre España y Portugal durante <<un centenar largo de kilómetros||c:más de la mitad de su curso>>.
- sources:
  - |
    Gregor Mendel. Fraile agustino de Brno que entre 1856 y 1863 cultivó unas 28.000 plantas de guisante y siguió la herencia de siete caracteres. Publicó sus resultados en 1866, con muy poco eco, y fueron redescubiertos en 1900. Elegido abad en 1868, las tareas administrativas lo alejaron de la ciencia. El estadístico Ronald Fisher opinó que sus datos eran demasiado buenos para ser ciertos.
  - |
    Thomas Hunt Morgan. Biólogo estadounidense que trabajó con la mosca del vinagre en la Universidad de Columbia. En 1910 encontró un macho de ojos blancos y comprobó que el rasgo iba ligado al sexo, con lo que mostró que los genes residen en los cromosomas. Al principio había dudado de las leyes de Mendel. Recibió el Nobel en 1933.
  - |
    Barbara McClintock. Genetista estadounidense que, estudiando el color de los granos de maíz en Cold Spring Harbor, descubrió en los años cuarenta que ciertos fragmentos de ADN cambian de posición. Ante el escepticismo de sus colegas, dejó de publicar sobre el asunto en 1953. Obtuvo en solitario el Nobel de Medicina en 1983, a los 81 años.
  answers:
  - q: ¿Con qué planta experimentó Mendel?
    a: |
      Mendel trabajó con <<guisantes||c:maíz>>, de los que crio en torno a 28.000 ejemplares para observar cómo se transmitían siete rasgos, y su publicación de 1866 <<pasó casi inadvertida hasta 1900||u:pasó casi inadvertida por estar escrita en alemán||c:tuvo una enorme repercusión inmediata>>.
  - q: ¿Por qué dejó Mendel de investigar?
    a: |
      Se fue apartando de la ciencia por <<la carga de gestión que asumió||u:el desánimo por el poco eco que sintió||u:la pérdida de visión que empezó a sufrir>> al convertirse en abad en <<1868||c:1856>>. <<n:¿Te cuento algo más de su vida?>>
  - q: ¿Qué descubrió Barbara McClintock?
    a: |
      Al analizar la coloración <<de los granos de maíz||c:de los ojos de la mosca>>, McClintock vio que algunos tramos de ADN se mueven de sitio, y en 1983 recibió el Nobel de Medicina <<sin compartirlo con nadie||c:compartido con Thomas Morgan||u:como primera mujer sin compartirlo>>.
- sources:
  - |
    Torre Eiffel. Se levantó en algo más de dos años para la Exposición Universal de París de 1889, a partir de una idea de los ingenieros Koechlin y Nouguier. Es de hierro pudelado y fue la estructura más alta del mundo hasta 1930. Estaba previsto desmontarla a los veinte años, pero se salvó por su utilidad como antena de radio. Maupassant la consideraba un esqueleto ridículo.
  - |
    Estatua de la Libertad. Regalo de Francia a Estados Unidos, se inauguró en Nueva York en 1886. El escultor fue Auguste Bartholdi, y Gustave Eiffel calculó el armazón interior. Está revestida de láminas de cobre, verdes por la oxidación. El pedestal se terminó gracias a una colecta de Joseph Pulitzer. Se dice que el rostro reproduce el de la madre del escultor.
  - |
    Puente de Vizcaya. Inaugurado en 1893 entre Portugalete y Guecho, es el puente transbordador más antiguo del mundo. Lo proyectó Alberto de Palacio, con el constructor francés Ferdinand Arnodin, para unir las orillas sin estorbar la navegación. Su travesaño fue volado en 1937 y el servicio se reanudó en 1941. Es Patrimonio Mundial desde 2006.
  answers:
  - q: ¿Por qué no se desmontó la torre Eiffel?
    a: |
      Aunque debía retirarse al cabo de <<dos décadas||c:dos años>>, la torre siguió en pie porque <<resultó valiosa para las transmisiones de radio||u:era entonces la estructura más alta del mundo||u:atraía a millones de visitantes cada año>>.
  - q: ¿Quién hizo la Estatua de la Libertad?
    a: |
      La esculpió <<Auguste Bartholdi, con un esqueleto interno de Gustave Eiffel||c:Gustave Eiffel, con un esqueleto interno de Auguste Bartholdi>>, y <<se cuenta que tiene||u:consta que tiene>> las facciones de la madre del artista. Su color verde se debe a que <<el cobre que la recubre||c:el hierro pudelado que la recubre>> se ha oxidado.
  - q: ¿Quién diseñó el puente de Vizcaya?
    a: |
      El proyecto es de Alberto de Palacio, <<que contó con el francés Ferdinand Arnodin||u:que había sido discípulo de Gustave Eiffel>>, y la obra, abierta en <<1893||c:1889>> para comunicar ambas márgenes sin obstaculizar a los barcos, es <<el transbordador más antiguo que existe||u:el único transbordador que sigue en uso>>.
- sources:
  - |
    Jorge Luis Borges. Escritor argentino (1899-1986), autor de los libros de cuentos «Ficciones» y «El Aleph». Nunca publicó una novela. En 1955, cuando ya estaba casi ciego, fue nombrado director de la Biblioteca Nacional. Compartió el Premio Cervantes de 1979 con Gerardo Diego. Algunos atribuyen a su visita al Chile de Pinochet que no recibiera el Nobel. Está enterrado en Ginebra.
  - |
    Julio Cortázar. Nació en Bruselas en 1914 y se crio en Banfield, cerca de Buenos Aires. En 1951 se instaló en París, donde fue traductor de la Unesco. Su novela «Rayuela» (1963) admite al menos dos órdenes de lectura. Tradujo los cuentos de Poe. Adquirió la nacionalidad francesa en 1981, sin renunciar a la argentina, y reposa en el cementerio de Montparnasse.
  - |
    Adolfo Bioy Casares. Narrador argentino (1914-1999), publicó en 1940 «La invención de Morel», cuya trama calificó Borges de perfecta en el prólogo. Ese mismo año se casó con Silvina Ocampo. Escribió con Borges relatos policiales bajo el seudónimo de Honorio Bustos Domecq. Ganó el Cervantes en 1990. Sus diarios sobre aquella amistad aparecieron de forma póstuma.
  answers:
  - q: ¿Por qué Borges no ganó el Nobel?
    a: |
      <<Hay quien lo achaca a que viajó||u:La Academia se lo negó porque viajó>> al Chile de Pinochet. El autor de «Ficciones», <<que jamás dio a la imprenta una novela||c:que solo dio a la imprenta una novela>>, sí obtuvo el Cervantes de 1979, a medias con <<Gerardo Diego||c:Bioy Casares>>.
  - q: ¿Dónde nació Cortázar?
    a: |
      Cortázar nació en <<Bruselas||c:Ginebra>> en 1914<<, aunque pasó la infancia en Banfield||u:, donde su padre era funcionario diplomático>>, y en 1981 se hizo ciudadano francés <<conservando su nacionalidad argentina||u:en protesta contra la dictadura argentina>>.
  - q: ¿Quién era Bustos Domecq?
    a: |
      Honorio Bustos Domecq era el nombre ficticio con el que <<Borges y Bioy Casares||c:Borges y Cortázar>> firmaban <<las historias policiacas que escribían juntos||u:sus historias, tomado de dos bisabuelos||u:todos los textos que escribieron juntos>>.
- sources:
  - |
    Ornitorrinco. Mamífero semiacuático del este de Australia y de Tasmania que pone huevos. Bucea con los ojos cerrados y localiza a sus presas mediante receptores eléctricos del pico. Solo los machos tienen en las patas traseras un espolón venenoso, muy doloroso pero no mortal para las personas. Cuando llegó a Londres la primera piel, hacia 1799, varios naturalistas sospecharon un fraude.
  - |
    Equidna. Las cuatro especies de equidnas viven en Australia y Nueva Guinea. Cubiertos de púas y sin dientes, capturan hormigas, termitas o lombrices con una lengua pegajosa. La hembra pone un único huevo, que incuba unos diez días en una bolsa del vientre. Los machos tienen espolones, pero no son venenosos. En cautividad han llegado a vivir cincuenta años.
  - |
    Desmán ibérico. Pequeño mamífero acuático emparentado con los topos, exclusivo de los torrentes del norte y el centro de la península ibérica y de los Pirineos. Es casi ciego y rastrea larvas de insectos con una trompa móvil. Necesita aguas limpias y frías. Su área se ha reducido a menos de la mitad por las presas, la contaminación y el visón americano.
  answers:
  - q: ¿Es venenoso el ornitorrinco?
    a: |
      Sí, <<aunque únicamente los machos, que llevan||c:tanto los machos como las hembras, que llevan>> en las patas posteriores un espolón cuyo veneno <<causa un dolor intenso sin llegar a matar a un ser humano||u:causa un dolor intenso que ni la morfina consigue aliviar||u:aumenta mucho durante la época de apareamiento>>.
  - q: ¿Cómo encuentra su comida el ornitorrinco?
    a: |
      Bajo el agua mantiene los ojos <<cerrados||c:bien abiertos>> y detecta a sus presas <<gracias a unos sensores de electricidad situados en el pico||c:gracias a una trompa móvil con la que rastrea el fondo||u:gracias a unos 40.000 sensores de electricidad del pico>>.
  - q: ¿Cuántos huevos pone un equidna?
    a: |
      La hembra pone <<uno solo||c:cuatro>> y lo mantiene alrededor de <<diez||c:cincuenta>> días <<en una bolsa que tiene en el abdomen||u:en una bolsa que desaparece tras la cría>>. <<n:Avísame si te interesa algún otro dato.>>
- sources:
  - |
    Imprenta de Gutenberg. Johannes Gutenberg, orfebre de Maguncia, desarrolló hacia 1450 un sistema de tipos móviles de metal, tinta grasa y prensa. De su Biblia de 42 líneas, terminada hacia 1455, se tiraron unos 180 ejemplares, de los que sobreviven 49, no todos completos. Ese año perdió un pleito con su prestamista, Johann Fust, que se quedó con buena parte del taller.
  - |
    Jikji. Antología de enseñanzas budistas impresa en 1377 en el templo de Heungdeok, en Corea. Es el libro más antiguo que se conserva hecho con tipos móviles metálicos. De sus dos volúmenes solo queda el segundo, que un diplomático llevó a Francia y que hoy custodia la Biblioteca Nacional de ese país. Corea del Sur ha pedido su devolución.
  - |
    Sinodal de Aguilafuente. Suele considerarse el primer libro impreso en España. Lo estampó en Segovia en 1472 el alemán Juan Párix, llamado por el obispo Juan Arias Dávila, y recoge las actas de un sínodo diocesano. Tiene 48 hojas impresas y carece de colofón. El único ejemplar conocido se guarda en el archivo de la catedral segoviana.
  answers:
  - q: ¿Cuál es el libro más antiguo impreso con tipos de metal?
    a: |
      De los que han llegado hasta hoy, el más antiguo es el Jikji, una recopilación budista estampada en Corea en <<1377||c:1455>>, de la que subsiste solo <<el segundo tomo||c:el primer tomo>>, depositado en Francia <<pese a que Corea del Sur lo reclama||u:desde que fue saqueado por sus tropas>>.
  - q: ¿Cuántas biblias de Gutenberg quedan?
    a: |
      Se conservan <<49, algunas de ellas incompletas||c:49, todas ellas completas||u:49, doce de ellas en pergamino>>, de las aproximadamente 180 que <<el orfebre de Maguncia acabó de imprimir hacia 1455||u:el orfebre de Maguncia vendió por adelantado en 1455>>.
  - q: ¿Cuál fue el primer libro impreso en España?
    a: |
      <<Por lo general se tiene por tal el||u:Se ha probado que fue el>> Sinodal de Aguilafuente, que <<Juan Párix||c:Johann Fust>> imprimió en Segovia en 1472 y que contiene <<lo acordado en un sínodo de la diócesis||c:una antología de enseñanzas budistas>>.
- sources:
  - |
    Roald Amundsen. Explorador noruego que alcanzó el polo sur el 14 de diciembre de 1911 con cuatro compañeros, usando esquís y trineos de perros. Había planeado ir al polo norte, pero cambió de objetivo al saber que Cook y Peary decían haberlo conquistado. Antes había cruzado el paso del Noroeste en el Gjøa. Desapareció en 1928 durante un vuelo de rescate en el Ártico.
  - |
    Robert Falcon Scott. Oficial de la marina británica que dirigió la expedición Terra Nova. Llegó al polo sur el 17 de enero de 1912 y encontró allí la tienda de los noruegos. Los cinco hombres del grupo murieron en el regreso. El escritor Roland Huntford lo tachó de incompetente, mientras que la científica Susan Solomon culpa a un frío excepcional.
  - |
    Ernest Shackleton. Explorador angloirlandés que en 1914 partió con la intención de atravesar la Antártida. Su barco, el Endurance, quedó atrapado en el mar de Weddell y se hundió en 1915. Navegó en un bote unos 1.300 kilómetros hasta Georgia del Sur, y el escampavía chileno Yelcho rescató al resto de sus hombres en la isla Elefante en agosto de 1916.
  answers:
  - q: ¿Quién llegó primero al polo sur?
    a: |
      Se adelantó el noruego Roald Amundsen, que lo pisó el <<14 de diciembre de 1911||c:17 de enero de 1912>> valiéndose de esquís y perros, <<algo más de un mes antes que Scott||u:tras zarpar de Noruega a bordo del Fram>>. Había renunciado al polo norte <<porque Cook y Peary aseguraban haber llegado ya||u:porque no reunió dinero para ese viaje>>.
  - q: ¿Por qué murió Scott?
    a: |
      Scott pereció con sus cuatro acompañantes <<cuando volvía del polo||c:antes de llegar al polo>><<, y las opiniones difieren: Huntford lo acusa de ineptitud y Solomon señala un frío fuera de lo común||u:, y la causa fue su propia ineptitud, agravada por un frío fuera de lo común en aquella época del año||c:, y las opiniones difieren: Solomon lo acusa de ineptitud y Huntford señala un frío fuera de lo común>>.
  - q: ¿Quién rescató a la tripulación del Endurance?
    a: |
      A los hombres que aguardaban en <<la isla Elefante||c:Georgia del Sur>> los recogió en agosto de 1916 <<el Yelcho, un buque chileno||u:el Yelcho, al mando de Luis Pardo>>, después de que Shackleton recorriera en bote cerca de 1.300 kilómetros<< tras el naufragio de su barco||u: en apenas dieciséis días>>.
- sources:
  - |
    Manuel de Falla. Compositor gaditano (1876-1946). Vivió en París entre 1907 y 1914, donde trató a Debussy y Ravel. Escribió «El amor brujo» para Pastora Imperio y «El sombrero de tres picos», estrenado en Londres en 1919 con decorados de Picasso. En 1939 marchó a Argentina, donde murió dejando inacabada «Atlántida», que completó su discípulo Ernesto Halffter.
  - |
    Isaac Albéniz. Pianista y compositor nacido en Camprodón en 1860. Niño prodigio, adornó su biografía con aventuras que los investigadores han desmentido. Su obra maestra, «Iberia», consta de doce piezas para piano repartidas en cuatro cuadernos, que estrenó Blanche Selva. La popular «Asturias» fue escrita para piano, aunque hoy se oye más a la guitarra. Murió en Francia en 1909.
  - |
    Enrique Granados. Músico leridano (1867-1916), autor de la suite «Goyescas», que convirtió después en ópera. La guerra impidió estrenarla en París y se presentó en Nueva York en 1916. Una invitación del presidente Wilson retrasó su regreso, y se ahogó con su esposa cuando un submarino alemán torpedeó el Sussex en el canal de la Mancha.
  answers:
  - q: ¿Cómo murió Enrique Granados?
    a: |
      Granados murió ahogado en 1916, <<igual que su mujer||u:al lanzarse a salvar a su mujer||c:aunque su mujer se salvó>>, tras el ataque de un submarino alemán al Sussex, cuando volvía de presentar la ópera «Goyescas» en <<Nueva York||c:París>>.
  - q: ¿Quién terminó la Atlántida de Falla?
    a: |
      La concluyó <<Ernesto Halffter, alumno del compositor||c:Blanche Selva, alumna del compositor>>, ya que Falla falleció en <<Argentina||c:Francia>> en 1946 sin haberla acabado<<, siete años después de marcharse allí||u:, tras veinte años de trabajo en ella>>.
  - q: ¿Asturias de Albéniz se compuso para guitarra?
    a: |
      <<No, Albéniz la concibió para el piano||c:Sí, Albéniz la concibió para ese instrumento>>, <<y en la actualidad se escucha con más frecuencia en versión de guitarra||u:y en la actualidad se escucha sobre todo en el arreglo de Andrés Segovia||u:y en la actualidad es la pieza española más tocada a la guitarra>>.
- sources:
  - |
    Marte. Cuarto planeta del sistema solar, debe su color al óxido de hierro del suelo. Su día dura 24 horas y 37 minutos, y su año, 687 días terrestres. La atmósfera, muy tenue, es casi toda dióxido de carbono. Sus dos lunas, Fobos y Deimos, descubiertas por Asaph Hall en 1877, podrían ser asteroides capturados. Alberga el monte Olimpo, de unos 22 kilómetros.
  - |
    Venus. Es el planeta más caliente, con unos 465 grados en la superficie, debido al efecto invernadero de su densa atmósfera. Gira en sentido contrario al de la mayoría y tarda 243 días en dar una vuelta sobre sí mismo, más que los 225 de su órbita. No tiene satélites. La sonda soviética Venera 7 transmitió desde su suelo en 1970.
  - |
    Mercurio. El planeta más pequeño y más próximo al Sol completa una órbita en 88 días. Como apenas tiene atmósfera que retenga el calor, pasa de 430 grados de día a 180 bajo cero de noche. Hay hielo en algunos cráteres polares que nunca reciben luz. La Mariner 10 lo sobrevoló en 1974 y la Messenger lo orbitó desde 2011.
  answers:
  - q: ¿Cuál es el planeta más caliente?
    a: |
      El más caluroso es Venus, cuya superficie ronda los <<465||c:430>> grados <<porque su espesa atmósfera produce un efecto invernadero||u:porque gira muy despacio y en sentido contrario>>, a pesar de que Mercurio está más cerca del Sol<< y llega a 430 grados de día||u: y recibe el cuádruple de radiación>>.
  - q: ¿Cuántas lunas tiene Marte?
    a: |
      Marte cuenta con dos satélites, Fobos y Deimos, que Asaph Hall encontró en <<1877||c:1974>> <<y que quizá sean asteroides atrapados por el planeta||u:y que son dos asteroides atrapados por el planeta||u:y que deben su nombre a los hijos del dios Ares>>.
  - q: ¿Hay hielo en Mercurio?
    a: |
      <<Sí, existe hielo en ciertos cráteres de los polos a los que jamás llega el sol||c:No, el hielo no resiste ni en los cráteres de los polos a los que jamás llega el sol>>, en un planeta cuya temperatura cae por la noche a <<180||c:88>> grados bajo cero por <<la casi total ausencia de atmósfera||c:la gran densidad de su atmósfera>>.
- sources:
  - |
    Alfredo Di Stéfano. Futbolista nacido en Buenos Aires en 1926. Pasó por River Plate y, a raíz de una huelga de jugadores, se fue en 1949 al Millonarios de Bogotá. Con el Real Madrid ganó cinco Copas de Europa seguidas y marcó en las cinco finales. Recibió el Balón de Oro en 1957 y 1959. Nunca llegó a jugar un partido de un Mundial.
  - |
    Ladislao Kubala. Delantero nacido en Budapest en 1927, huyó de Hungría en 1949 y fichó por el Barcelona al año siguiente. Ganó cuatro Ligas y jugó con tres selecciones: Checoslovaquia, Hungría y España. Según una idea muy repetida, el Camp Nou se construyó porque Les Corts se quedaba pequeño para verlo. Fue seleccionador español durante once años.
  - |
    Luis Suárez Miramontes. Centrocampista coruñés (1935-2023), obtuvo el Balón de Oro en 1960, cuando militaba en el Barcelona. Un año después, el Inter de Milán pagó por él 25 millones de pesetas, un récord mundial en aquel momento. Allí conquistó dos Copas de Europa a las órdenes de Helenio Herrera. Con España ganó la Eurocopa de 1964.
  answers:
  - q: ¿Cuántas Copas de Europa ganó Di Stéfano?
    a: |
      Di Stéfano levantó <<cinco consecutivas||c:dos consecutivas>> con el Real Madrid y <<anotó en cada una de esas finales||u:fue el máximo goleador de todas ellas>>, aunque <<no disputó ningún encuentro mundialista||u:una lesión lo dejó sin jugar el Mundial de 1962>>.
  - q: ¿Con qué selecciones jugó Kubala?
    a: |
      Kubala vistió las camisetas de <<Checoslovaquia, Hungría y España||c:Argentina, Hungría y España>>, y dirigió a esta última durante <<once||c:cuatro>> años. <<Suele decirse que el Camp Nou se hizo||u:Las actas del club prueban que el Camp Nou se hizo>> porque en Les Corts no cabían quienes querían verlo.
  - q: ¿En qué año ganó Luis Suárez Miramontes el Balón de Oro?
    a: |
      El centrocampista coruñés lo ganó en <<1960||c:1959>>, siendo jugador del <<Barcelona||c:Inter>>, <<un año antes de protagonizar el traspaso más caro del mundo hasta entonces||u:y fue durante décadas el único futbolista nacido en España en lograrlo>>.
- sources:
  - |
    Peste negra. Pandemia causada por la bacteria Yersinia pestis que asoló Europa entre 1347 y 1353. Entró por Mesina en naves genovesas procedentes del mar Negro. Se estima que mató a entre un tercio y la mitad de la población del continente. La escasez de mano de obra elevó los salarios. Alfonso XI de Castilla murió de ella mientras sitiaba Gibraltar.
  - |
    Plaga de Justiniano. Es la primera pandemia de peste bien documentada. Apareció en el puerto egipcio de Pelusio en el año 541 y alcanzó Constantinopla al siguiente. Procopio afirmó que llegaban a morir diez mil personas al día, cifra que muchos historiadores creen exagerada. El emperador enfermó, pero sobrevivió. Hubo rebrotes hasta mediados del siglo VIII.
  - |
    Gripe de 1918. Un virus H1N1 infectó a cerca de un tercio de la humanidad y causó decenas de millones de muertes, muchas entre adultos jóvenes. Se la llamó española porque la prensa de España, país neutral, informó de ella sin censura. Su origen se desconoce: se han propuesto Kansas, Francia y China. La oleada más letal fue la segunda, en otoño.
  answers:
  - q: ¿Por qué se llama gripe española?
    a: |
      Recibió ese nombre porque <<los periódicos de la neutral España hablaron de ella libremente||u:Alfonso XIII fue uno de sus primeros enfermos célebres||c:los periódicos de la neutral España la ocultaron por la censura>>. En cuanto a su procedencia, <<no se conoce, y se barajan Kansas, Francia y China||c:se sabe que surgió en Kansas y pasó a Francia y China>>.
  - q: ¿Por dónde entró la peste negra en Europa?
    a: |
      La enfermedad llegó por <<Mesina||c:Pelusio>>, a bordo de barcos genoveses que venían <<del mar Negro||u:del asedio de Caffa>>, y <<se calcula que acabó con entre un tercio y la mitad||u:los censos prueban que acabó con la mitad>> de los europeos.
  - q: ¿Murió Justiniano de la peste?
    a: |
      <<No, el emperador se contagió pero salió con vida||c:Sí, el emperador se contagió y perdió la vida>> durante una epidemia que llegó a Constantinopla en el año 542 y que<<, según una cifra de Procopio que muchos juzgan inflada,||u:, como confirman los registros oficiales de la ciudad,||u:, transportada por las ratas de los barcos de grano,>> llegó a matar a diez mil personas diarias.
- sources:
  - |
    Francisco de Goya. Pintor nacido en Fuendetodos en 1746. Comenzó en Madrid haciendo cartones para tapices y llegó a primer pintor de cámara en 1799, año en que publicó los «Caprichos». Una enfermedad de naturaleza incierta lo dejó sordo en 1793. Decoró las paredes de su quinta con las «Pinturas negras». En 1824 se trasladó a Burdeos, donde murió cuatro años después.
  - |
    El Greco. Doménikos Theotokópoulos nació en Creta en 1541 y se formó como pintor de iconos antes de pasar por Venecia y Roma. Se afincó en Toledo en 1577. Su «Martirio de san Mauricio» no gustó a Felipe II. Pintó «El entierro del conde de Orgaz» para la iglesia de Santo Tomé. La teoría de que alargaba las figuras por astigmatismo está hoy descartada.
  - |
    Joaquín Sorolla. Pintor valenciano (1863-1923), célebre por sus escenas de playa. En 1909 expuso en Nueva York con enorme éxito, y Archer Huntington le encargó para la Hispanic Society catorce grandes paneles sobre las regiones de España. En 1920 sufrió una hemiplejia mientras pintaba en su jardín y no volvió a trabajar. Su casa de Madrid es hoy un museo.
  answers:
  - q: ¿Por qué se quedó sordo Goya?
    a: |
      Goya perdió el oído en <<1793||c:1799>> como consecuencia de <<una dolencia que no se ha identificado con certeza||u:una intoxicación por el plomo de sus pigmentos>>, y <<años más tarde alcanzó el puesto de primer pintor de cámara||u:a causa de ese aislamiento pintó después las «Pinturas negras»>>.
  - q: ¿Dónde nació el Greco?
    a: |
      El Greco nació en 1541 en <<Creta||c:Venecia>>, aprendió el oficio pintando iconos y en 1577 se estableció en Toledo<<, tras haber pasado por Italia||u:, tras enemistarse con los pintores de Roma>>. Que estirase sus figuras por un defecto de la vista <<es una idea ya abandonada||c:es la explicación hoy aceptada>>.
  - q: ¿Qué pintó Sorolla para la Hispanic Society?
    a: |
      Por encargo de Archer Huntington, el pintor valenciano se ocupó de una serie de catorce paneles de gran formato <<dedicados a las regiones españolas||c:dedicados a las playas de Nueva York||u:cuyo esfuerzo le causó la hemiplejia||u:que suman unos setenta metros de largo>>. <<n:Puedo ampliar la información si lo deseas.>>
- sources:
  - |
    Mar Muerto. Lago salado entre Israel, Cisjordania y Jordania, cuya orilla, a unos 430 metros bajo el nivel del mar, es el punto emergido más bajo de la Tierra. Su salinidad ronda el 34 %, y solo viven en él algunos microorganismos. Desciende cerca de un metro al año por el desvío del Jordán y la extracción de potasa, lo que abre socavones en la costa.
  - |
    Mar de Aral. Situado entre Kazajistán y Uzbekistán, fue el cuarto lago del mundo por superficie. Empezó a secarse en los años sesenta, cuando la Unión Soviética desvió el Amu Daria y el Sir Daria para regar algodón. La presa de Kokaral, terminada en 2005, ha permitido recuperar la parte norte, donde ha vuelto la pesca.
  - |
    Mar Menor. Laguna salada de la Región de Murcia, de unos 135 kilómetros cuadrados y siete metros de profundidad máxima, separada del Mediterráneo por La Manga. Los nitratos de origen agrícola provocaron en 2016 una proliferación de algas que acabó con gran parte de sus praderas. En 2022 fue el primer ecosistema europeo dotado de personalidad jurídica.
  answers:
  - q: ¿Por qué se secó el mar de Aral?
    a: |
      El lago, que llegó a ser <<el cuarto||c:el segundo>> más extenso del planeta, fue menguando porque los soviéticos derivaron sus ríos <<hacia los cultivos de algodón||c:hacia las minas de potasa>>, aunque su sector norte se ha recobrado <<gracias a la presa de Kokaral||u:gracias a fondos del Banco Mundial>>.
  - q: ¿Hay vida en el mar Muerto?
    a: |
      <<Sí, pero se reduce a ciertos microorganismos||c:No, no sobrevive en él ningún organismo>>, en unas aguas <<que contienen alrededor de un 34 % de sal||u:que son las más saladas de toda la Tierra>> y cuyo nivel baja más o menos un metro cada año<<, entre otras cosas por el desvío del Jordán||u:, entre otras cosas por el aumento de las temperaturas>>.
  - q: ¿Qué pasó en el Mar Menor en 2016?
    a: |
      Ese año los nitratos procedentes <<de la agricultura||u:de los hoteles de La Manga>> dispararon el crecimiento de las algas, lo que destruyó <<buena parte de las praderas||u:hasta la última de las praderas>> de esta laguna murciana, que <<seis años después||c:ese mismo año>> obtuvo personalidad jurídica.
- sources:
  - |
    Ada Lovelace. Matemática inglesa (1815-1852), hija de lord Byron, a quien no llegó a tratar. En 1843 tradujo un artículo de Luigi Menabrea sobre la máquina analítica y le añadió unas notas más largas que el original. La última contiene un método para calcular los números de Bernoulli, a menudo descrito como el primer programa publicado. Un lenguaje de programación lleva su nombre.
  - |
    Charles Babbage. Inventor británico (1791-1871) que diseñó la máquina diferencial, destinada a producir tablas sin errores, y la analítica, programable con tarjetas perforadas. No terminó ninguna. El Gobierno le retiró la financiación en 1842. El Museo de Ciencias de Londres construyó en 1991 una máquina diferencial siguiendo sus planos y comprobó que funcionaba correctamente.
  - |
    Leonardo Torres Quevedo. Ingeniero cántabro (1852-1936). Patentó en 1903 el Telekino, uno de los primeros mandos a distancia por radio, y construyó en 1912 el Ajedrecista, un autómata que daba mate con torre y rey contra rey. Diseñó dirigibles que usaron Francia y el Reino Unido, así como el transbordador que cruza el remolino del Niágara desde 1916.
  answers:
  - q: ¿Por qué es famosa Ada Lovelace?
    a: |
      Se la recuerda por las extensas notas que agregó en 1843 a su traducción de un texto de <<Menabrea||c:Babbage>>, en las que figura un procedimiento para obtener los números de Bernoulli <<que suele presentarse como el primer programa publicado||u:que fue el primer programa escrito en la historia||c:que se ejecutó con éxito en la máquina ya terminada>>.
  - q: ¿Llegó Babbage a construir sus máquinas?
    a: |
      <<No, dejó inacabadas tanto la diferencial como la analítica||c:Solo acabó la diferencial, pero no la analítica>>, <<y en 1842 se quedó sin el dinero del Gobierno||u:porque la técnica de su época no daba la precisión necesaria>>. En 1991, un museo londinense fabricó una diferencial a partir de sus planos, <<y resultó que funcionaba||u:y pesaba unas cinco toneladas>>.
  - q: ¿Qué era el Telekino?
    a: |
      Era <<uno de los dispositivos pioneros||u:el primer dispositivo del mundo>> de control remoto por radio, patentado en <<1903||c:1912>> por Torres Quevedo, el ingeniero cántabro <<que también ideó un autómata ajedrecista||u:que lo probó con un bote en Bilbao>>.
- sources:
  - |
    Numancia. Ciudad celtíbera próxima a la actual Soria que resistió a Roma durante veinte años. Escipión Emiliano la rodeó con un cerco de nueve kilómetros y siete campamentos, y la rindió por hambre en el 133 a. C. Según Apiano, muchos habitantes prefirieron quitarse la vida. Cervantes le dedicó una tragedia, y Adolf Schulten excavó los campamentos a principios del siglo XX.
  - |
    Sagunto. Aníbal asedió durante ocho meses, en el 219 a. C., esta ciudad ibera aliada de Roma, que no le envió auxilio. Su caída desencadenó la segunda guerra púnica. Los romanos la reconstruyeron y en el siglo I la dotaron de un teatro, cuya restauración de los años noventa acabó en los tribunales. Durante siglos se llamó Murviedro.
  - |
    Viriato. Caudillo lusitano que escapó de la matanza ordenada por el pretor Galba y derrotó repetidamente a los romanos desde el 147 a. C. mediante emboscadas. Las fuentes antiguas lo presentan como pastor, pero se ignora dónde nació. Fue asesinado mientras dormía, en el 139 a. C., por tres de sus hombres, sobornados por el general Cepión.
  answers:
  - q: ¿Quién conquistó Numancia?
    a: |
      La tomó <<Escipión Emiliano||c:el general Cepión>> en el 133 a. C., después de encerrarla tras un cerco de nueve kilómetros y <<doblegarla por falta de alimentos||u:envenenar los pozos de la ciudad>>, y <<Apiano cuenta que muchos vecinos||u:la arqueología prueba que todos los vecinos>> optaron por suicidarse.
  - q: ¿Dónde nació Viriato?
    a: |
      <<Se desconoce el lugar de nacimiento de||c:Consta que en Sagunto nació||u:Zamora reclama ser la cuna de>> este jefe lusitano, al que los autores antiguos describen como pastor y al que mataron tres de los suyos comprados por <<Cepión||c:Galba>>.
  - q: ¿Cuánto duró el sitio de Sagunto?
    a: |
      El asedio de Aníbal se prolongó <<ocho meses||c:veinte años>>, <<sin que Roma acudiera en ayuda de su aliada||u:sin ayuda de Roma, ocupada entonces en Iliria>>, y la toma de la ciudad hizo estallar la <<segunda||c:primera>> guerra púnica.
- sources:
  - |
    Cacao. Árbol originario de la alta Amazonia. Los restos más antiguos de su consumo, de unos 5.300 años, proceden de Santa Ana-La Florida, en Ecuador. Los mexicas lo bebían frío y usaban sus granos como moneda. Las flores brotan directamente del tronco y las polinizan unos mosquitos diminutos. Costa de Marfil es hoy el primer productor, seguida habitualmente de Ghana.
  - |
    Vainilla. Orquídea trepadora de Mesoamérica que cultivaban los totonacas en la región de Papantla. Fuera de su tierra apenas daba fruto, por faltar sus polinizadores, hasta que en 1841 Edmond Albius, un esclavo de doce años de la isla de Reunión, ideó un método para fecundarla a mano. Es una de las especias más caras. Madagascar encabeza la producción.
  - |
    Yerba mate. Árbol de la selva paranaense con cuyas hojas preparaban los guaraníes una infusión estimulante. Los jesuitas lograron cultivarlo en sus misiones, pero la técnica se perdió tras su expulsión en 1767 y no se recuperó hasta alrededor de 1900. Argentina y Brasil son los grandes productores, y Uruguay tiene el mayor consumo por habitante.
  answers:
  - q: ¿De dónde es originario el cacao?
    a: |
      El cacao procede de <<la cuenca alta del Amazonas||c:la región de Papantla>>, y las huellas más remotas de su uso, con unos 5.300 años, se han encontrado en Ecuador<<, aunque hoy el mayor productor es Costa de Marfil||c:, aunque hoy el mayor productor es Madagascar||u:, en vasijas de la cultura mayo-chinchipe>>.
  - q: ¿Quién descubrió cómo polinizar la vainilla?
    a: |
      Fue Edmond Albius, un niño esclavo de <<Reunión||c:Madagascar>>, quien en 1841 dio con la manera de fecundar manualmente esta orquídea, <<que lejos de su tierra casi no fructificaba||u:y como premio obtuvo por ello la libertad||u:que por eso es la especia más cara de todas>>.
  - q: ¿Qué país toma más mate?
    a: |
      En proporción a su población, el que más consume es <<Uruguay||c:Argentina>><<, mientras que la producción se concentra en Argentina y Brasil||u:, con unos ocho kilos de yerba por persona cada año>>. La infusión ya la preparaban los <<guaraníes||c:totonacas>> con las hojas de este árbol.
- sources:
  - |
    Muro de Berlín. La República Democrática Alemana empezó a levantarlo el 13 de agosto de 1961 para frenar la huida de su población. Medía unos 155 kilómetros y rodeaba por completo Berlín Occidental. Al menos 140 personas murieron en él. Se abrió el 9 de noviembre de 1989, después de que el portavoz Günter Schabowski anunciara por error que los viajes se permitían de inmediato.
  - |
    Bloqueo de Berlín. En junio de 1948, la Unión Soviética cortó los accesos terrestres a los sectores occidentales en respuesta a la introducción del marco alemán. Estadounidenses y británicos abastecieron por aire a más de dos millones de habitantes, con unos 278.000 vuelos. La mayor parte de la carga era carbón. Stalin levantó el bloqueo en mayo de 1949.
  - |
    Pícnic Paneuropeo. Manifestación celebrada el 19 de agosto de 1989 cerca de Sopron, en la frontera entre Hungría y Austria, con el patrocinio de Otto de Habsburgo e Imre Pozsgay. Una verja se abrió durante unas horas y más de seiscientos alemanes orientales pasaron al oeste sin que los guardias dispararan. Hungría abrió del todo la frontera en septiembre.
  answers:
  - q: ¿Cuándo cayó el Muro de Berlín?
    a: |
      El muro quedó abierto el <<9 de noviembre||c:19 de agosto>> de 1989, cuando Günter Schabowski comunicó <<equivocadamente||u:a un periodista italiano>> que ya se podía viajar, lo que puso fin a una barrera en la que perdieron la vida <<como mínimo 140||c:como máximo 140>> personas.
  - q: ¿Por qué bloquearon Berlín los soviéticos?
    a: |
      Los soviéticos cerraron en 1948 las vías terrestres hacia la parte occidental <<como reacción a la implantación del marco alemán||c:para frenar la huida de la población de la RDA>>, y la ciudad fue aprovisionada con aviones que llevaban sobre todo <<carbón||c:harina>><< hasta que Stalin cedió en mayo de 1949||u: y aterrizaban en Tempelhof cada tres minutos>>.
  - q: ¿Qué fue el Pícnic Paneuropeo?
    a: |
      Fue una concentración de agosto de 1989 en el límite entre Hungría y Austria durante la cual más de seiscientos ciudadanos de Alemania Oriental cruzaron a Occidente <<sin que los vigilantes abrieran fuego||u:porque Gorbachov prohibió abrir fuego||u:en la mayor fuga vista desde 1961>>. Hungría despejó por completo su frontera <<al mes siguiente||u:a cambio de un crédito>>.
- sources:
  - |
    Idioma quechua. Familia de lenguas andinas con entre ocho y diez millones de hablantes, sobre todo en Perú, Bolivia y Ecuador. La mayoría de los lingüistas sitúa su origen en el centro del Perú, y no en Cuzco. Los incas lo usaron en la administración y los misioneros lo extendieron aún más. Domingo de Santo Tomás publicó su primera gramática en Valladolid en 1560.
  - |
    Idioma aimara. Lo hablan unos dos millones de personas en torno al Titicaca, en Bolivia, Perú y el norte de Chile. Comparte mucho vocabulario con el quechua, probablemente por siglos de contacto más que por parentesco. Tiene solo tres vocales. El jesuita Ludovico Bertonio imprimió su vocabulario en Juli en 1612. Sus hablantes representan el pasado como algo situado delante.
  - |
    Idioma guaraní. Es lengua oficial de Paraguay, junto con el español, desde la Constitución de 1992, y la mayoría de quienes lo hablan no son indígenas. Su mezcla cotidiana con el castellano se llama yopará. Posee doce vocales, seis de ellas nasales. El jesuita limeño Antonio Ruiz de Montoya publicó su gramática en Madrid en 1640.
  answers:
  - q: ¿Dónde se originó el quechua?
    a: |
      <<Para la mayor parte de los lingüistas||u:Para todos los lingüistas sin excepción>>, el quechua surgió en <<la zona central del Perú||c:la ciudad de Cuzco>>, y más tarde sirvió a los incas como lengua administrativa y se difundió todavía más <<por obra de los misioneros||u:por el trabajo en las minas de Potosí>>.
  - q: ¿Desde cuándo es oficial el guaraní?
    a: |
      El guaraní comparte oficialidad con el español en Paraguay desde la Constitución de 1992<<, y sus hablantes son en su mayoría no indígenas||c:, y sus hablantes son en su mayoría indígenas||u:, y es también lengua oficial del Mercosur>>. Tiene <<doce vocales, la mitad nasales||c:tres vocales, ninguna nasal>>.
  - q: ¿Están emparentados el aimara y el quechua?
    a: |
      Tienen muchas palabras en común, <<lo que seguramente se debe más a un largo contacto que a un origen compartido||c:lo que seguramente se debe más a un origen compartido que a un largo contacto||u:cerca de un tercio de su léxico, además de una gramática casi paralela>>. El aimara cuenta con unos <<dos||c:diez>> millones de hablantes alrededor del Titicaca.
- sources:
  - |
    Maratón. La carrera se creó para los Juegos de Atenas de 1896 a propuesta del filólogo Michel Bréal, inspirado en la leyenda de Filípides. La ganó el aguador griego Spiridon Louis sobre unos 40 kilómetros. La distancia de 42.195 metros se corrió por primera vez en Londres en 1908 y se hizo oficial en 1921. La prueba femenina no fue olímpica hasta 1984.
  - |
    Abebe Bikila. Atleta etíope, miembro de la guardia imperial, que ganó el maratón de Roma 1960 corriendo descalzo, porque las zapatillas que le dieron le hacían daño. Repitió en Tokio 1964, ya calzado, pocas semanas después de una operación de apendicitis; batió el récord mundial en ambas ocasiones. Un accidente de coche lo dejó parapléjico en 1969.
  - |
    Emil Zátopek. Fondista checoslovaco apodado la Locomotora Humana. En Helsinki 1952 ganó los 5.000 metros, los 10.000 y el maratón, distancia que nunca había corrido; nadie ha repetido ese triplete. Popularizó el entrenamiento por intervalos. Por apoyar la Primavera de Praga fue expulsado del ejército y relegado a trabajos manuales. Su esposa, Dana, fue campeona olímpica de jabalina.
  answers:
  - q: ¿Por qué el maratón mide 42.195 metros?
    a: |
      Esa distancia se empleó por primera vez en <<Londres en 1908||c:Atenas en 1896>> y quedó fijada oficialmente en <<1921||c:1984>>. <<Los pasajes no aclaran por qué se escogió esa longitud exacta.||u:Se escogió para que la carrera saliera del castillo de Windsor.>>
  - q: ¿Por qué corrió descalzo Abebe Bikila?
    a: |
      El etíope prescindió del calzado en <<Roma 1960||c:Tokio 1964>> porque <<le lastimaban las zapatillas que le habían entregado||u:quería mostrar al mundo el heroísmo de su país>>, y aun así se llevó la victoria <<con una nueva plusmarca mundial||u:con meta en el Arco de Constantino>>.
  - q: ¿Qué logró Zátopek en Helsinki?
    a: |
      En los Juegos de 1952 venció en los 5.000 metros, en los 10.000 y en el maratón, <<prueba en la que debutaba||c:prueba que ya dominaba>>, un triplete que <<sigue sin igualarse||c:solo ha igualado Bikila||u:le valió un ascenso militar>>.
- sources:
  - |
    Titanic. Transatlántico de la White Star Line construido en Belfast. En su viaje inaugural, de Southampton a Nueva York, chocó con un iceberg y se hundió el 15 de abril de 1912. Murieron unas 1.500 personas; sus veinte botes solo tenían sitio para 1.178. El Carpathia recogió a los supervivientes. Los restos fueron localizados en 1985 a unos 3.800 metros de profundidad.
  - |
    Lusitania. Buque de la naviera Cunard torpedeado por el submarino alemán U-20 el 7 de mayo de 1915 frente a Irlanda. Se fue a pique en dieciocho minutos, con cerca de 1.200 muertos, 128 de ellos estadounidenses. Llevaba munición de fusil. Tras el impacto hubo una segunda explosión cuya causa aún se discute. Estados Unidos entró en la guerra dos años después.
  - |
    Valbanera. Vapor español de la naviera Pinillos que naufragó en septiembre de 1919 cerca de los cayos de Florida, después de que un huracán le impidiera entrar en La Habana. Perecieron sus 488 ocupantes, en su mayoría emigrantes canarios. Otros 742 pasajeros habían desembarcado en Santiago de Cuba, muchos con billete hasta la capital. No se recuperó ningún cadáver.
  answers:
  - q: ¿Qué barco rescató a los supervivientes del Titanic?
    a: |
      Los náufragos fueron recogidos por el <<Carpathia||c:Lusitania>><<, tras un hundimiento que dejó alrededor de 1.500 muertos||c:, tras un hundimiento que dejó alrededor de 1.200 muertos||u:, que acudió a toda máquina al mando del capitán Rostron>>.
  - q: ¿Por qué se hundió el Lusitania?
    a: |
      Se hundió en mayo de 1915, en apenas dieciocho minutos, al ser alcanzado por <<un torpedo del U-20 ante la costa irlandesa||c:un torpedo del U-20 ante los cayos de Florida>>. Hubo después otro estallido, <<cuyo origen sigue siendo objeto de debate||u:provocado por la munición de fusil que llevaba||u:que destrozó las calderas y las bodegas de proa>>.
  - q: ¿Cuántos murieron en el Valbanera?
    a: |
      Murieron las <<488||c:742>> personas que iban a bordo, <<sobre todo emigrantes de Canarias||u:en el peor naufragio civil español>>, mientras que varios cientos de viajeros se salvaron porque habían bajado en Santiago de Cuba<<, aunque muchos tenían pasaje hasta La Habana||u:, alarmados por el anuncio del huracán>>.
- sources:
  - |
    Aurora polar. Fenómeno luminoso que se produce cuando partículas procedentes del Sol, guiadas por el campo magnético terrestre, chocan con los gases de la alta atmósfera. El verde, el color más común, lo emite el oxígeno a unos 100 o 150 kilómetros de altura; el rojo, el mismo gas a mayor altitud, y el violeta, el nitrógeno. Suele atribuirse a Galileo el nombre de aurora boreal.
  - |
    Evento Carrington. Es la tormenta geomagnética más intensa registrada con instrumentos. El 1 de septiembre de 1859, el astrónomo aficionado Richard Carrington vio un destello mientras dibujaba manchas solares, y unas diecisiete horas más tarde se observaron auroras hasta en Cuba y Colombia. Las líneas de telégrafo fallaron en Europa y Norteamérica, y algunos operadores recibieron descargas.
  - |
    Relámpago del Catatumbo. Conjunto de tormentas nocturnas que se forman sobre el sur del lago de Maracaibo, en Venezuela, hasta unas 260 noches al año. Se debe al encuentro del aire húmedo con las montañas que rodean la cuenca; la hipótesis de que interviene el metano tiene poco respaldo. En 2010 cesó varias semanas, coincidiendo con una sequía.
  answers:
  - q: ¿Por qué son verdes las auroras?
    a: |
      El verde, que es <<su tono más frecuente||c:su tono más infrecuente>>, lo desprende el <<oxígeno||c:nitrógeno>> situado a entre 100 y 150 kilómetros de altitud cuando lo golpean partículas solares<< conducidas por el campo magnético de la Tierra||u:, y es el que mejor percibe el ojo humano>>.
  - q: ¿Qué fue el evento Carrington?
    a: |
      Fue una tormenta geomagnética de 1859, <<la más fuerte que se ha medido con instrumentos||u:la más fuerte que ha sufrido jamás la Tierra>>, que dejó ver auroras en lugares como Cuba y <<averió el telégrafo en Europa y América del Norte||u:incendió oficinas de telégrafo en Europa y América del Norte||c:respetó el telégrafo en Europa y América del Norte>>.
  - q: ¿Qué causa el relámpago del Catatumbo?
    a: |
      Estas tormentas, que pueden repetirse hasta unas 260 noches al año, nacen <<del choque del aire húmedo con las sierras de alrededor||c:del metano, según la hipótesis con mayor respaldo>>, y en 2010 se interrumpieron durante semanas <<en un periodo de sequía||u:por efecto del fenómeno de El Niño||u:por primera vez en más de un siglo>>.
