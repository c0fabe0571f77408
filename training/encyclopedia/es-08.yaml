- sources:
  - |
    Monasterio de El Escorial. Felipe II lo mandó construir para conmemorar la victoria de San Quintín y servir de sepulcro a su padre. Las obras empezaron en 1563 con Juan Bautista de Toledo y, muerto este, las concluyó Juan de Herrera en 1584. Es de granito. Una tradición muy extendida afirma que su planta imita la parrilla del martirio de san Lorenzo.
  - |
    Palacio Real de Madrid. Ocupa el solar del antiguo Alcázar, destruido por un incendio en la Nochebuena de 1734. Felipe V encargó el proyecto a Filippo Juvarra, y lo ejecutó su discípulo Sacchetti, con bóvedas de piedra y ladrillo para evitar nuevos fuegos. Carlos III fue el primer rey que lo habitó, en 1764. Hoy se reserva para ceremonias de Estado.
  - |
    Monasterio de Yuste. Casa de monjes jerónimos en la comarca cacereña de la Vera. Carlos V se retiró a un palacete anejo en 1557, tras abdicar, y murió allí de paludismo al año siguiente. Como padecía gota, su alcoba se abría al altar para que oyera misa desde la cama. El edificio ardió en la guerra de la Independencia.
  answers:
  - q: ¿Quién fue el arquitecto de El Escorial?
    a: |
      La obra la inició en 1563 <<Juan Bautista de Toledo||c:Filippo Juvarra>> y, tras su fallecimiento, la remató Juan de Herrera en 1584<<, por encargo de Felipe II||u:, antiguo soldado de Felipe II>>. <<Es tradición que su planta reproduce||u:El rey ordenó que su planta reprodujera>> la parrilla de san Lorenzo.
  - q: ¿Qué rey vivió primero en el Palacio Real de Madrid?
    a: |
      El primero en residir en él fue <<Carlos III||c:Felipe V>>, en 1764, treinta años después de que <<las llamas acabaran con el viejo Alcázar||u:un descuido de unos pintores quemara el Alcázar||c:un terremoto acabara con el viejo Alcázar>>.
  - q: ¿De qué murió Carlos V?
    a: |
      Carlos V murió de <<paludismo||c:gota>> en 1558 en Yuste, <<adonde se había retirado el año anterior||u:donde lo contrajo por los estanques del jardín>> y donde podía seguir la misa <<sin levantarse del lecho||u:rodeado de sus relojes>>.
- sources:
  - |
    Charles Darwin. Naturalista inglés que viajó en el Beagle entre 1831 y 1836. Concibió la selección natural en 1838, tras leer a Malthus, pero tardó veinte años en hacerla pública. Una carta de Wallace con una idea semejante lo empujó a publicar «El origen de las especies» en 1859. Sufrió una dolencia crónica nunca diagnosticada. Está enterrado en la abadía de Westminster.
  - |
    Alfred Russel Wallace. Naturalista británico que se ganaba la vida vendiendo especímenes. Perdió casi toda su colección amazónica al incendiarse el barco en que volvía, en 1852. Pasó ocho años en el archipiélago malayo, donde trazó la línea que separa la fauna asiática de la australiana. Según su relato, la idea de la selección se le ocurrió durante un ataque de fiebre.
  - |
    Alexander von Humboldt. Sabio prusiano que recorrió la América española de 1799 a 1804 con el botánico Aimé Bonpland, pagando el viaje con su herencia. Comprobó que el Casiquiare une el Orinoco con la cuenca del Amazonas. En el Chimborazo subió hasta cerca de 5.900 metros, sin llegar a la cima. Su última gran obra, «Cosmos», quedó inconclusa.
  answers:
  - q: ¿Por qué tardó tanto Darwin en publicar su teoría?
    a: |
      <<Los textos señalan que esperó dos décadas, pero no dicen por qué.||u:Esperó dos décadas por miedo a la reacción de la Iglesia.||u:Esperó dos décadas por culpa de la dolencia crónica que sufría.>> Lo que lo decidió a sacar «El origen de las especies» en 1859 fue <<una carta en la que Wallace||c:una carta en la que Malthus>> exponía una idea parecida.
  - q: ¿Coronó Humboldt el Chimborazo?
    a: |
      <<No, se quedó en torno a los 5.900 metros||c:Sí, hizo cumbre en torno a los 5.900 metros||u:No, una grieta lo detuvo a unos 5.900 metros>>, en el curso de un viaje por América que hizo con Bonpland y que costeó <<con el dinero que había heredado||c:con la venta de especímenes>>.
  - q: ¿Qué es la línea de Wallace?
    a: |
      Es el límite entre la fauna de Asia y la de Australia<<, que Wallace dibujó||u:, entre Bali y Lombok, que Wallace dibujó>> durante los <<ocho||c:veinte>> años que vivió en <<el archipiélago malayo||c:la selva amazónica>>.
- sources:
  - |
    Estrecho de Gibraltar. Separa Europa de África y mide algo más de catorce kilómetros en su punto más angosto. Por la superficie entra agua atlántica, mientras que la mediterránea, más salada y densa, sale por el fondo. Su cierre, hace unos seis millones de años, secó en gran parte el Mediterráneo. España y Marruecos estudian desde 1979 un túnel, cuyas obras no han empezado.
  - |
    Bósforo. Estrecho de unos treinta kilómetros que divide Estambul y comunica el mar Negro con el de Mármara. Su anchura mínima es de 700 metros. Lo cruzan tres puentes, el primero de 1973, y el túnel ferroviario Marmaray, abierto en 2013 con años de retraso por los hallazgos arqueológicos. La Convención de Montreux regula desde 1936 el paso de buques.
  - |
    Estrecho de Bering. Entre Siberia y Alaska, tiene unos 82 kilómetros de ancho y apenas cincuenta metros de fondo. En las glaciaciones quedaba en seco, y la hipótesis más aceptada sostiene que por allí llegaron los primeros pobladores de América. Semión Dezhniov lo navegó en 1648, ochenta años antes que el danés Vitus Bering, al servicio de Rusia.
  answers:
  - q: ¿Cuánto mide el estrecho de Gibraltar?
    a: |
      Donde más se acercan las dos orillas hay <<poco más de catorce kilómetros||c:poco más de treinta kilómetros||u:catorce kilómetros, frente a Tarifa>>, una distancia que España y Marruecos se plantean salvar con un túnel <<que aún no ha comenzado a construirse||u:que la dureza del fondo ha impedido construir>>.
  - q: ¿Por qué se retrasó el túnel del Bósforo?
    a: |
      El Marmaray, un túnel <<para trenes||c:para coches>>, no pudo abrirse hasta <<2013||c:1973>> debido a <<los restos arqueológicos que fueron apareciendo||u:los restos de un puerto bizantino con 37 barcos>>.
  - q: ¿Fue Bering el primero en cruzar el estrecho que lleva su nombre?
    a: |
      No, porque Semión Dezhniov ya había navegado por él en 1648, <<ocho décadas antes||u:buscando marfil de morsa, antes>> de que lo hiciera Bering, un <<danés que servía a Rusia||c:ruso que servía a Dinamarca>>. <<Según la teoría con más apoyo||u:Como ha quedado probado>>, por ese paso entraron los primeros habitantes de América.
- sources:
  - |
    Mafalda. Tira del argentino Quino, publicada entre 1964 y 1973. El personaje se había creado para una campaña de electrodomésticos que nunca salió, y debutó en el semanario Primera Plana. La protagonista detesta la sopa y adora a los Beatles. El autor dijo que la dejó porque empezaba a repetirse. En la España franquista se vendió con una faja que decía «para adultos».
  - |
    Condorito. Historieta chilena creada por René Ríos, «Pepo», en 1949 para la revista Okey. El dibujante la ideó molesto por la forma en que una película de Disney había representado a Chile. Transcurre en el pueblo de Pelotillehue, y los chistes suelen acabar con un personaje que cae de espaldas con un «¡plop!». La novia del protagonista se llama Yayita.
  - |
    Mortadelo y Filemón. Francisco Ibáñez presentó a estos personajes en la revista Pulgarcito en 1958 como detectives privados. En 1969, con «El sulfato atómico», su primera aventura larga, pasaron a ser agentes de la TIA. Mortadelo es un maestro del disfraz. La serie supera los doscientos álbumes y tuvo gran éxito en Alemania con el título «Clever & Smart».
  answers:
  - q: ¿Por qué dejó Quino de dibujar a Mafalda?
    a: |
      Quino abandonó la tira en <<1973||c:1969>> porque, <<según explicó, estaba empezando a repetirse||u:según explicó, temía represalias políticas||u:tras la censura franquista, perdió la ilusión>>, nueve años después de haber comenzado a publicarla.
  - q: ¿Quién creó a Condorito?
    a: |
      Su creador fue René Ríos, conocido como Pepo, que lo dio a conocer en 1949 en la revista <<Okey||c:Pulgarcito>>, disgustado por <<la imagen de Chile que ofrecía una cinta de Disney||u:el avioncito con que Disney había representado a Chile||c:el fracaso de una campaña de electrodomésticos>>.
  - q: ¿Cuál fue la primera historia larga de Mortadelo y Filemón?
    a: |
      Fue «El sulfato atómico», de <<1969||c:1958>>, <<en la que los personajes de Ibáñez||u:de estilo francobelga, en la que los personajes>> <<dejaron de ser detectives privados para entrar en la TIA||c:dejaron la TIA para hacerse detectives privados>>.
- sources:
  - |
    Plutón. Clyde Tombaugh lo descubrió en 1930 desde el observatorio Lowell, y el nombre lo sugirió una niña inglesa de once años. En 2006 fue reclasificado como planeta enano por no haber despejado su órbita de otros cuerpos. Tiene cinco lunas, la mayor Caronte. La sonda New Horizons lo sobrevoló en 2015. Algunos datos sugieren que oculta un océano bajo el hielo.
  - |
    Ceres. Es el mayor objeto del cinturón de asteroides, con unos 940 kilómetros de diámetro. Giuseppe Piazzi lo encontró desde Palermo el 1 de enero de 1801, y durante medio siglo se le tuvo por un planeta. La sonda Dawn, que llegó en 2015, reveló que las manchas brillantes del cráter Occator son depósitos de sales. Carece de satélites.
  - |
    Eris. Planeta enano identificado en 2005 por el equipo de Michael Brown. Es algo más pequeño que Plutón, pero tiene un 27 % más de masa. Su hallazgo llevó a los astrónomos a definir qué es un planeta. Tarda unos 558 años en rodear el Sol y posee una luna, Disnomia. Ninguna nave lo ha visitado.
  answers:
  - q: ¿Por qué Plutón ya no es un planeta?
    a: |
      Plutón pasó a la categoría de planeta enano en <<2006||c:2015>> porque <<no ha limpiado de otros objetos la zona por la que orbita||u:tiene un 27 % menos de masa de la que se exige a un planeta||u:su órbita está muy inclinada y cruza además la de Neptuno>>.
  - q: ¿Quién descubrió Ceres?
    a: |
      Lo descubrió <<Giuseppe Piazzi||c:Clyde Tombaugh>> el primer día de 1801, <<observando desde Palermo||u:mientras preparaba un catálogo de estrellas>>, y el astro fue considerado un planeta durante unos cincuenta años<<, aunque está en el cinturón de asteroides||u:, hasta que se vio que carecía de satélites>>.
  - q: ¿Es Eris más grande que Plutón?
    a: |
      <<En tamaño es ligeramente menor, aunque lo supera en masa||c:En tamaño es ligeramente mayor, aunque tiene menos masa||u:En tamaño es menor, por unos cincuenta kilómetros de diámetro>>. De los dos, solo Plutón ha recibido la visita de una sonda, y <<hay indicios de que esconde||u:se ha confirmado que esconde>> un océano bajo el hielo.
- sources:
  - |
    Hernán Cortés. Nacido en Medellín, Extremadura, zarpó de Cuba en 1519 desobedeciendo al gobernador Diego Velázquez. Fundó Veracruz e inutilizó sus naves; que las quemara es una leyenda posterior. Con la intérprete Malintzin y el apoyo de los tlaxcaltecas, tomó la capital mexica en agosto de 1521. Fue nombrado marqués del Valle de Oaxaca y murió cerca de Sevilla en 1547.
  - |
    Francisco Pizarro. Natural de Trujillo, no sabía leer. En 1532 apresó en Cajamarca a Atahualpa, que acababa de vencer a su hermano Huáscar, y lo hizo ejecutar pese a haber cobrado un enorme rescate. Fundó Lima en 1535. Enfrentado con su socio Diego de Almagro por la posesión de Cuzco, fue asesinado en 1541 por los partidarios de este.
  - |
    Álvar Núñez Cabeza de Vaca. Tesorero de la expedición de Narváez a la Florida, naufragó en la costa de Texas en 1528. Vivió ocho años entre indígenas, como cautivo, mercader y curandero, y llegó a pie a Nueva España con tres compañeros. Lo contó en «Naufragios». Más tarde gobernó el Río de la Plata, hasta que los colonos lo depusieron.
  answers:
  - q: ¿Quemó Cortés sus naves?
    a: |
      <<No, lo del fuego es una leyenda surgida después||c:Sí, lo del fuego es un hecho bien documentado>>; Cortés <<las dejó inservibles||u:las barrenó para impedir deserciones>> en una expedición que había emprendido desde Cuba en 1519 <<contra la voluntad||c:siguiendo las órdenes>> del gobernador Velázquez.
  - q: ¿Quién mató a Pizarro?
    a: |
      A Pizarro lo asesinaron en 1541 los seguidores de <<Diego de Almagro||c:Diego Velázquez>>, el socio con quien se había enemistado por el control de <<Cuzco||c:Lima>><<, seis años después de fundar la ciudad de Lima||u:, que asaltaron su palacio un domingo a mediodía>>.
  - q: ¿Por qué depusieron a Cabeza de Vaca?
    a: |
      <<Los pasajes no dan la razón por la que||u:Su defensa de los indígenas fue la razón por la que||u:Lo que contó en «Naufragios» fue la razón por la que>> los colonos del Río de la Plata destituyeron a este gobernador, que antes había pasado ocho años entre indígenas <<como prisionero, comerciante y sanador||u:junto al esclavo africano Estebanico>>.
- sources:
  - |
    Pulpo común. Molusco de ocho brazos, con tres corazones y sangre azulada por la hemocianina, que contiene cobre. Dos tercios de sus neuronas están en los brazos. Cambia de color en menos de un segundo, aunque parece ser daltónico. Vive uno o dos años. La hembra deja de comer mientras cuida la puesta y muere poco después de la eclosión.
  - |
    Calamar gigante. Habita en aguas profundas de casi todos los océanos y puede alcanzar unos trece metros, contando sus dos largos tentáculos. Sus ojos, de hasta 27 centímetros, están entre los mayores del reino animal. Su principal depredador es el cachalote. No fue filmado en su medio hasta 2012, cerca de Japón. Es posible que inspirase la leyenda del kraken.
  - |
    Nautilo. Cefalópodo del Indopacífico que conserva una concha externa dividida en cámaras, cuyo contenido de gas y líquido ajusta para flotar. Tiene unos noventa tentáculos sin ventosas y ojos sin cristalino. No produce tinta. Puede vivir más de veinte años y se reproduce varias veces. El comercio de sus conchas está regulado internacionalmente desde 2017.
  answers:
  - q: ¿Por qué es azul la sangre del pulpo?
    a: |
      La sangre del pulpo, un animal que tiene <<tres||c:dos>> corazones, debe su tono a la hemocianina, <<una sustancia que lleva cobre||c:una sustancia que lleva hierro||u:más eficaz en aguas muy frías>>.
  - q: ¿Cuándo se grabó por primera vez un calamar gigante?
    a: |
      Las primeras imágenes en movimiento en su hábitat se tomaron en 2012 <<en aguas próximas a Japón||u:con un cebo luminoso junto a Japón>>, y se trata de un animal cuyos ojos <<se cuentan entre los más grandes||u:son, sin rival, los más grandes>> que existen y que <<tal vez dio origen||u:con toda seguridad dio origen>> al mito del kraken.
  - q: ¿Cuánto vive un nautilo?
    a: |
      El nautilo <<puede pasar de los veinte años||c:no pasa de uno o dos años>>, mucho más que el pulpo común, y a lo largo de su vida <<cría en varias ocasiones||c:cría una sola vez||u:cría a partir de los quince>>.
- sources:
  - |
    Mona Lisa. Leonardo da Vinci comenzó hacia 1503 este óleo sobre tabla de álamo, que según la opinión mayoritaria retrata a Lisa Gherardini. Nunca lo entregó y lo llevó consigo a Francia. En 1911 lo robó del Louvre Vincenzo Peruggia, antiguo operario del museo, que alegó motivos patrióticos. Se recuperó en Florencia dos años después. Picasso fue interrogado durante la investigación.
  - |
    Gioconda del Prado. Copia pintada sobre nogal en el taller de Leonardo al mismo tiempo que el original, como indican las correcciones que ambas comparten. Se desconoce su autor, aunque se han propuesto los nombres de Salai y Francesco Melzi. Una restauración concluida en 2012 retiró el fondo negro, añadido después de 1750, y descubrió un paisaje bien conservado.
  - |
    La última cena. Mural que Leonardo pintó entre 1495 y 1498 para Ludovico Sforza en el refectorio de Santa Maria delle Grazie, en Milán. Como trabajó en seco y no al fresco, la pintura empezó a desprenderse a los pocos años. Sobrevivió a un bombardeo en 1943, protegida con sacos de arena. Su última restauración duró más de dos décadas.
  answers:
  - q: ¿Quién robó la Mona Lisa?
    a: |
      El ladrón fue Vincenzo Peruggia, que había trabajado en el Louvre y <<dijo haber actuado por patriotismo||u:actuó por encargo de un estafador argentino||u:la escondió en su cuarto de París>>, y el cuadro, sustraído en 1911, reapareció en <<Florencia||c:Milán>> en 1913.
  - q: ¿Quién pintó la Gioconda del Prado?
    a: |
      <<No se sabe con certeza, aunque se ha pensado en Salai y en Francesco Melzi||u:La pintó Francesco Melzi, con alguna ayuda de Salai en el paisaje del fondo>>. La copia se hizo en el taller de Leonardo, sobre madera de <<nogal||c:álamo>>, <<a la vez que el original||c:después del año 1750>>.
  - q: ¿Por qué se deterioró La última cena?
    a: |
      El mural comenzó a descascarillarse muy pronto porque Leonardo <<pintó sobre la pared seca en lugar de al fresco||c:pintó al fresco en lugar de sobre la pared seca||u:eligió una pared expuesta al vapor de la cocina>>, si bien resistió un bombardeo en 1943 <<resguardado tras sacos terreros||u:que derribó el techo de la sala>>.
- sources:
  - |
    Accidente de Chernóbil. El reactor 4 de esta central ucraniana explotó el 26 de abril de 1986 durante una prueba de seguridad, por una combinación de defectos de diseño y errores de operación. Prípiat no fue evacuada hasta el día siguiente. La alarma internacional saltó en una central sueca. Hubo una treintena de muertes inmediatas; las estimaciones a largo plazo varían mucho. Una nueva cubierta lo protege desde 2016.
  - |
    Accidente de Fukushima. El 11 de marzo de 2011, un tsunami inundó los generadores de emergencia de la central japonesa, y tres reactores se fundieron al quedarse sin refrigeración. Fueron evacuadas más de 150.000 personas. Se clasificó en el nivel 7, el máximo. Una comisión parlamentaria opinó que el desastre pudo haberse evitado. Alemania decidió después adelantar el cierre de sus centrales.
  - |
    Three Mile Island. En marzo de 1979, una válvula que se quedó abierta provocó la fusión parcial de un reactor de esta planta de Pensilvania. El edificio de contención resistió y las emisiones fueron pequeñas. El suceso, de nivel 5, no causó muertes directas. La otra unidad de la central siguió produciendo electricidad hasta 2019.
  answers:
  - q: ¿Qué causó el accidente de Chernóbil?
    a: |
      La explosión de 1986 se produjo en el transcurso de un ensayo de seguridad y se debió <<tanto a fallos de diseño como a equivocaciones de los operadores||c:solo a equivocaciones de los operadores, sin fallos de diseño||c:a una válvula que se quedó abierta y a la falta de generadores>>. La alerta en el extranjero partió de una central <<de Suecia||u:sueca, la de Forsmark>>.
  - q: ¿Cuántos reactores se fundieron en Fukushima?
    a: |
      Se fundieron <<tres||c:cuatro>>, que perdieron la refrigeración cuando el tsunami anegó los generadores de emergencia<<, en un desastre que una comisión del Parlamento juzgó evitable||u:, instalados en los sótanos para ahorrar costes de construcción||u:, con olas que doblaban la altura del muro de protección>>.
  - q: ¿Murió alguien en Three Mile Island?
    a: |
      <<El accidente no provocó víctimas mortales directas||c:El accidente provocó una treintena de muertes inmediatas||u:El accidente no provocó ni un solo caso de cáncer>>, y la radiación liberada fue escasa en un suceso en el que la contención <<aguantó||u:aguantó una explosión de hidrógeno>>.
- sources:
  - |
    Celia Cruz. Cantante nacida en La Habana en 1925. Estudió magisterio y en 1950 se incorporó a la Sonora Matancera, con la que salió de Cuba en 1960. El Gobierno no le permitió volver para el entierro de su madre. En Nueva York grabó con Tito Puente y Johnny Pacheco. Contaba que su grito «¡azúcar!» nació de una charla con un camarero de Miami.
  - |
    Benny Moré. Cantante cubano (1919-1963), llamado el Bárbaro del Ritmo. Viajó a México con el conjunto de Miguel Matamoros y allí grabó mambos con Pérez Prado. En 1953 formó su Banda Gigante, que dirigía sin saber leer música. Permaneció en la isla tras la revolución y murió de cirrosis. Muchos lo consideran el mejor cantante popular del país.
  - |
    Buena Vista Social Club. Disco grabado en La Habana en 1996 en unos seis días, producido por Ry Cooder. El proyecto original incluía a músicos de Malí, que no llegaron por un problema de visados. Reunió a veteranos como Compay Segundo, Ibrahim Ferrer y Omara Portuondo, y ganó un Grammy. Wim Wenders le dedicó un documental en 1999.
  answers:
  - q: ¿Con qué orquesta cantaba Celia Cruz en Cuba?
    a: |
      Celia Cruz cantó desde 1950 con <<la Sonora Matancera||c:la Banda Gigante>>, <<agrupación con la que dejó la isla diez años después||u:agrupación en la que conoció a su futuro marido>>, y más adelante grabó en Nueva York con <<Tito Puente||c:Pérez Prado>> y Johnny Pacheco.
  - q: ¿Se exilió Benny Moré?
    a: |
      <<No, se quedó en Cuba después de la revolución||c:Sí, se marchó a México después de la revolución||u:No, se quedó en Cuba porque apoyaba la revolución>> y falleció de cirrosis en 1963, y <<para mucha gente es||u:una encuesta oficial lo declaró>> el mayor cantante popular que ha dado el país.
  - q: ¿Quién produjo Buena Vista Social Club?
    a: |
      El productor fue <<Ry Cooder||c:Wim Wenders>>, y el álbum se registró en La Habana en cerca de seis días<<, con veteranos como Compay Segundo||u:, en los viejos estudios Egrem>>, sin los músicos malienses previstos, que faltaron <<por dificultades con los visados||u:por tener otra gira contratada>>.
- sources:
  - |
    Coliseo. Vespasiano inició este anfiteatro de Roma hacia el año 72, sobre el lago del palacio de Nerón, y su hijo Tito lo inauguró en el 80 con cien días de juegos. Tenía cabida para unos 50.000 espectadores. Su nombre procede probablemente de una estatua colosal cercana. Los terremotos y el expolio de sus piedras derribaron buena parte del anillo exterior.
  - |
    Panteón de Roma. El edificio actual se terminó en tiempos de Adriano, hacia el año 125, aunque la inscripción de la fachada nombra a Agripa, promotor del primero. Su cúpula, de 43 metros, sigue siendo la mayor de hormigón sin armar. Se conserva bien porque fue convertido en iglesia en el año 609. En él está enterrado el pintor Rafael.
  - |
    Anfiteatro de Itálica. Se levantó en época de Adriano en esta ciudad próxima a Sevilla, cuna de Trajano. Con unas 25.000 plazas, muchas más que habitantes tenía la población, fue uno de los mayores del Imperio. En el centro de la arena se abre un foso de servicio. En el siglo XVIII se usó como cantera para un dique del Guadalquivir.
  answers:
  - q: ¿Quién inauguró el Coliseo?
    a: |
      Lo inauguró en el año 80 <<Tito, hijo de Vespasiano||c:Vespasiano, padre de Tito>>, con unos festejos que duraron cien días<<, en un recinto con sitio para unas 50.000 personas||c:, en un recinto con sitio para unas 25.000 personas||u:, en los que se sacrificó a unas 9.000 fieras>>.
  - q: ¿Por qué se conserva tan bien el Panteón?
    a: |
      Su buen estado se debe a que <<pasó a ser un templo cristiano en el año 609||u:su hormigón lleva una ceniza que sella las grietas||u:los papas quisieron proteger la tumba de Rafael>>, casi cinco siglos después de que se acabara bajo <<Adriano||c:Agripa>>.
  - q: ¿Qué capacidad tenía el anfiteatro de Itálica?
    a: |
      Podía acoger a cerca de 25.000 personas, <<bastantes más de las que vivían||c:bastantes menos de las que vivían>> en la ciudad, lo que lo situaba <<entre los más grandes del Imperio||u:como el tercero más grande del Imperio||u:como el más grande fuera de Italia>>.
- sources:
  - |
    Nadia Comaneci. Gimnasta rumana que a los catorce años, en Montreal 1976, recibió el primer diez de la gimnasia olímpica moderna, en las barras asimétricas. El marcador mostró 1,00 porque no estaba preparado para cuatro cifras. Ganó tres oros en aquellos Juegos y otros dos en Moscú. Huyó de su país en noviembre de 1989 y se instaló en Estados Unidos.
  - |
    Larisa Latýnina. Gimnasta soviética nacida en Jersón en 1934. Entre 1956 y 1964 reunió dieciocho medallas olímpicas, nueve de oro, un total que nadie superó hasta Michael Phelps en 2012. Compitió en el Mundial de 1958 embarazada de cuatro meses, sin decírselo a su entrenador. Después dirigió durante una década al equipo femenino de su país.
  - |
    Joaquín Blume. Gimnasta barcelonés, hijo de un profesor alemán, se proclamó campeón de Europa en París en 1957. No pudo acudir a Melbourne 1956, donde se le contaba entre los favoritos, porque España boicoteó los Juegos. Destacaba en las anillas. Murió en 1959, a los veinticinco años, en un accidente aéreo en la serranía de Cuenca.
  answers:
  - q: ¿En qué aparato logró Comaneci su primer diez?
    a: |
      La rumana lo consiguió en <<las barras asimétricas||c:la barra de equilibrio>> durante los Juegos de <<Montreal||c:Moscú>>, y el panel indicó 1,00 <<al no admitir cuatro dígitos||u:por un error del fabricante Omega>>.
  - q: ¿Cuántas medallas olímpicas ganó Latýnina?
    a: |
      Latýnina sumó dieciocho medallas, <<la mitad de ellas de oro||c:todas ellas de oro||u:cinco de ellas de plata>>, una marca que se mantuvo imbatida hasta que Michael Phelps la rebasó en 2012<<, casi medio siglo después||u:, con ella presente en la grada>>.
  - q: ¿Por qué no fue Blume a los Juegos de Melbourne?
    a: |
      Blume, que <<figuraba entre los favoritos||u:era el máximo favorito>>, se perdió la cita de 1956 por <<el boicot español a esos Juegos||u:el boicot español por la invasión de Hungría||c:un accidente aéreo sufrido en Cuenca>>, y al año siguiente ganó el campeonato de Europa.
- sources:
  - |
    Tabla periódica. Dmitri Mendeléyev presentó en 1869 una ordenación de los 63 elementos conocidos según su peso atómico, y dejó huecos para otros cuyas propiedades predijo. El hallazgo del galio en 1875 le dio la razón. El alemán Lothar Meyer llegó por su cuenta a un esquema parecido. Se cuenta que Mendeléyev vio la tabla en un sueño. Nunca recibió el Nobel.
  - |
    Henry Moseley. Físico inglés que en 1913, midiendo los rayos X emitidos por distintos metales, demostró que los elementos deben ordenarse por su número atómico. Señaló que faltaban, entre otros, el 43 y el 61. Se alistó como voluntario y murió en Galípoli en 1915, con 27 años. Isaac Asimov opinaba que quizá fue la muerte más costosa de aquella guerra.
  - |
    Helio. Este gas noble se detectó en el Sol antes que en la Tierra, gracias a una línea amarilla observada durante el eclipse de 1868. William Ramsay lo aisló en 1895 de un mineral de uranio. Es el segundo elemento más abundante del universo. Se extrae del gas natural y sirve para enfriar los imanes de los aparatos de resonancia magnética.
  answers:
  - q: ¿Cómo ordenó Mendeléyev los elementos?
    a: |
      Mendeléyev dispuso en 1869 los 63 elementos que se conocían por su <<peso atómico||c:número atómico>> y reservó casillas vacías para los que faltaban, un acierto que confirmó el descubrimiento del <<galio||c:helio>> en 1875. <<Se dice que la idea le vino soñando.||u:La idea le vino jugando con unos naipes.>>
  - q: ¿Cómo murió Moseley?
    a: |
      Moseley murió en Galípoli en 1915, <<cuando tenía 27 años||u:por el disparo de un francotirador>>, tras haberse enrolado <<por voluntad propia||c:por obligación>>, en lo que <<a juicio de Asimov pudo ser||u:la Royal Society declaró que fue>> la pérdida más cara de la contienda.
  - q: ¿Dónde se descubrió el helio?
    a: |
      El helio se identificó primero en el Sol, por una raya amarilla vista en el eclipse de 1868<<, y solo más tarde en la Tierra||u:, que Janssen siguió desde la India>>, y Ramsay lo obtuvo en 1895 a partir <<de un mineral de uranio||c:del gas natural||u:de uranio, cuando buscaba argón>>.
- sources:
  - |
    Tikal. Ciudad maya de la selva del Petén, en Guatemala, que vivió su apogeo entre los siglos III y IX. Su gran rival fue Calakmul, a la que derrotó en el año 695. El Templo IV, de unos 65 metros, es su edificio más alto. Sin ríos cercanos, dependía de embalses de lluvia. Su abandono se ha relacionado con sequías, guerras y superpoblación.
  - |
    Palenque. Ciudad maya de Chiapas, célebre por sus relieves de estuco. El rey Pakal subió al trono con doce años y gobernó durante 68. En 1952, el arqueólogo Alberto Ruz halló su tumba bajo el Templo de las Inscripciones, tras cuatro campañas retirando escombros de una escalera. En 1994 apareció al lado la de una mujer cubierta de cinabrio, quizá su esposa.
  - |
    Copán. Situada en el oeste de Honduras, fue sede de una dinastía de dieciséis reyes, representados en el Altar Q. Su Escalinata Jeroglífica, con más de dos mil signos, es el texto maya más largo conocido; se reconstruyó con muchos bloques desordenados. John Lloyd Stephens aseguró haber comprado las ruinas por cincuenta dólares en 1839.
  answers:
  - q: ¿Quién descubrió la tumba de Pakal?
    a: |
      La encontró <<Alberto Ruz en 1952||c:John Lloyd Stephens en 1839>> debajo del Templo de las Inscripciones de Palenque, <<después de cuatro temporadas despejando una escalera||u:con el rey cubierto por una máscara de jade>>. La mujer hallada al lado en 1994 <<podría ser||u:era, según el ADN,>> la esposa del rey.
  - q: ¿Por qué se abandonó Tikal?
    a: |
      <<Se han apuntado como posibles causas las sequías, los conflictos y el exceso de población||u:Se ha demostrado que la causa fue el mercurio que contaminó el agua de los embalses||c:Se sabe que la causa fue la derrota que sufrió frente a Calakmul en el año 695>>, en una ciudad que se abastecía <<del agua de lluvia almacenada||c:del agua de un río cercano>>.
  - q: ¿Cuál es el texto maya más largo?
    a: |
      El más extenso que se conoce es <<la Escalinata Jeroglífica||c:el Altar Q>> de Copán, en <<Honduras||c:Guatemala>>, que reúne más de dos mil signos y <<se volvió a montar con muchas piezas fuera de su sitio||u:se desplomó por un terremoto poco después de acabarse>>.
- sources:
  - |
    Hermanos Wright. Orville y Wilbur Wright, fabricantes de bicicletas de Dayton, realizaron el 17 de diciembre de 1903 el primer vuelo controlado de un avión con motor. Eligieron Kitty Hawk por sus vientos constantes. En el primer intento, con Orville a los mandos, el aparato recorrió 37 metros en doce segundos. No hicieron demostraciones públicas hasta 1908. Wilbur murió de tifus en 1912.
  - |
    Alberto Santos Dumont. Inventor brasileño, hijo de un cafetalero, que en 1901 rodeó la torre Eiffel en dirigible. En 1906 voló ante el público de París con su 14-bis, que despegaba sobre ruedas sin ayuda externa, razón por la cual en Brasil se le considera el padre de la aviación. Publicó gratis los planos de su Demoiselle.
  - |
    Juan de la Cierva. Ingeniero murciano que, tras estrellarse un trimotor suyo por pérdida de velocidad, ideó el autogiro, cuyo rotor gira libremente sin motor. El primer vuelo satisfactorio tuvo lugar en Getafe en 1923. En 1928 cruzó con él el canal de la Mancha. Murió en 1936 en Croydon, en el accidente de un avión de línea.
  answers:
  - q: ¿Cuánto duró el primer vuelo de los Wright?
    a: |
      El primer vuelo, pilotado por <<Orville||c:Wilbur>>, duró doce segundos y cubrió 37 metros en Kitty Hawk, un lugar escogido <<porque allí el viento sopla con regularidad||u:porque allí estaban a salvo de los curiosos||u:por consejo del servicio meteorológico>>.
  - q: ¿Por qué en Brasil dicen que Santos Dumont inventó el avión?
    a: |
      Los brasileños lo tienen por el padre de la aviación porque su <<14-bis||c:Demoiselle>>, con el que voló públicamente en París en <<1906||c:1901>>, <<se elevaba sobre ruedas por sus propios medios||u:no precisaba la catapulta que usaban los Wright>>.
  - q: ¿Cómo murió Juan de la Cierva?
    a: |
      El inventor del autogiro perdió la vida en 1936 en <<Croydon||c:Getafe>>, al accidentarse <<un avión comercial||c:uno de sus autogiros||u:entre la niebla un avión de KLM>>. <<n:Dime si necesitas más detalles.>>
- sources:
  - |
    Doñana. Espacio protegido de marismas, dunas y pinares junto a la desembocadura del Guadalquivir. Fue coto de caza de los duques de Medina Sidonia y es parque nacional desde 1969, gracias en buena parte al biólogo José Antonio Valverde. Acoge a cientos de miles de aves invernantes. Su acuífero está sobreexplotado por los regadíos y el turismo. En 1998 lo amenazó el vertido minero de Aznalcóllar.
  - |
    Tablas de Daimiel. Humedal manchego formado por el desbordamiento del Guadiana y el Cigüela, declarado parque nacional en 1973. La extracción de agua subterránea lo ha secado en varias ocasiones, y en 2009 la turba del subsuelo ardió de forma espontánea. El fuego se apagó con un trasvase de urgencia y unas lluvias abundantes. Su ave emblemática es el pato colorado.
  - |
    Ordesa y Monte Perdido. Creado en 1918, pocas semanas después que el de Covadonga, es uno de los dos parques nacionales más antiguos de España. Está en el Pirineo de Huesca y se amplió en 1982. Fue el último refugio del bucardo, una cabra montés cuya última hembra murió en el año 2000, aplastada por un árbol.
  answers:
  - q: ¿Desde cuándo es Doñana parque nacional?
    a: |
      Doñana tiene esa categoría desde <<1969||c:1973>>, <<en gran medida por el empeño||u:exclusivamente por el empeño>> del biólogo José Antonio Valverde, y antes había sido un cazadero <<de los duques de Medina Sidonia||u:frecuentado por el rey Alfonso XIII>>.
  - q: ¿Qué pasó en las Tablas de Daimiel en 2009?
    a: |
      Ese año <<la turba que hay bajo el humedal se prendió por sí sola||c:un vertido minero alcanzó la turba del humedal y la prendió||u:la turba del humedal ardió a más de doscientos grados>>, y el incendio se extinguió gracias a <<un trasvase urgente y a lluvias copiosas||u:un trasvase urgente desde el río Tajo>>.
  - q: ¿Cuál es el parque nacional más antiguo de España?
    a: |
      El más antiguo es el de <<Covadonga, que se adelantó unas semanas al de Ordesa||c:Ordesa, que se adelantó unas semanas al de Covadonga>><<, creado en 1918||u:, por iniciativa de Pedro Pidal>>. En el parque oscense vivieron los últimos bucardos, cuya última hembra murió en 2000 <<bajo un árbol caído||c:a manos de un cazador>>.
- sources:
  - |
    Mario Vargas Llosa. Escritor nacido en Arequipa en 1936. Su paso por el colegio militar Leoncio Prado inspiró «La ciudad y los perros» (1963). En 1990 perdió las elecciones presidenciales ante Alberto Fujimori, y tres años después obtuvo la nacionalidad española. Recibió el Nobel en 2010. En 1976 dio un puñetazo a García Márquez, por motivos que ninguno de los dos quiso explicar.
  - |
    César Vallejo. Poeta peruano nacido en Santiago de Chuco en 1892. Pasó 112 días en la cárcel de Trujillo, acusado de participar en unos disturbios, y allí escribió parte de «Trilce» (1922). Al año siguiente se marchó a Europa y nunca regresó. Murió en París en 1938. Su viuda, Georgette, publicó después los «Poemas humanos».
  - |
    Juan Rulfo. Narrador mexicano (1917-1986) cuya fama descansa en dos libros: los cuentos de «El Llano en llamas» (1953) y la novela «Pedro Páramo» (1955), ambientada en Comala. Fue agente de inmigración, viajante de neumáticos y notable fotógrafo. Solía decir, en broma, que dejó de escribir porque se le había muerto el tío Celerino, que le contaba las historias.
  answers:
  - q: ¿Por qué le pegó Vargas Llosa a García Márquez?
    a: |
      <<Ninguno de los dos escritores accedió a contar la razón||u:Un asunto de celos entre los dos escritores fue la razón||u:La disputa de los dos escritores sobre Cuba fue la razón>> del puñetazo, que el autor arequipeño propinó en <<1976||c:1990>>.
  - q: ¿Dónde escribió Vallejo Trilce?
    a: |
      Vallejo compuso <<una parte del libro||c:el libro entero>> en la prisión de <<Trujillo||c:Arequipa>>, donde estuvo encerrado 112 días <<bajo la acusación de haber intervenido en unos altercados||u:por haber provocado un incendio durante unos altercados>>.
  - q: ¿Cuándo se publicó Pedro Páramo?
    a: |
      La novela de Juan Rulfo, que transcurre en Comala, apareció en <<1955, dos años después||c:1953, dos años antes>> que los relatos de «El Llano en llamas»<<, el otro libro al que debe su renombre||u:, y al principio apenas vendió ejemplares||u:, el único otro texto que escribió en su vida>>.
- sources:
  - |
    Abeja melífera. Vive en colonias de hasta 60.000 individuos con una sola reina, que puede poner unos dos mil huevos al día. Las obreras de verano viven unas seis semanas y mueren al picar a un mamífero, porque el aguijón queda enganchado. Karl von Frisch descifró la danza con que indican dónde hay alimento. El ácaro varroa es uno de sus peores enemigos.
  - |
    Avispa asiática. Originaria del sureste de Asia, llegó a Francia hacia 2004, al parecer en un cargamento de cerámica, y se detectó en España en 2010. Caza abejas a la entrada de las colmenas para alimentar a sus larvas. Construye grandes nidos de papel, a menudo en lo alto de los árboles. Su veneno no es más peligroso que el de las avispas locales.
  - |
    Abejorro común. Forma colonias anuales de unos pocos cientos de miembros, de las que solo las reinas jóvenes sobreviven al invierno. Puede volar con frío porque calienta sus músculos haciéndolos vibrar. Se cría para polinizar tomates de invernadero. Introducido en Chile en 1997, se extendió a Argentina y ha desplazado al abejorro gigante nativo.
  answers:
  - q: ¿Cómo llegó la avispa asiática a Europa?
    a: |
      <<Se cree que entró||u:Las aduanas comprobaron que entró>> en Francia alrededor de 2004 con un envío de <<cerámica||c:tomates>>, y en España se la encontró por primera vez en 2010<<, unos seis años más tarde||u:, en el norte de Navarra>>.
  - q: ¿Por qué mueren las abejas al picar?
    a: |
      Las obreras mueren <<cuando pican a un mamífero||u:siempre que pican, incluso a otro insecto,>> debido a que <<no pueden desenganchar el aguijón||c:agotan de golpe todo su veneno>>, aunque de todos modos las de verano solo viven alrededor de <<mes y medio||c:seis meses>>.
  - q: ¿Cómo pueden volar los abejorros cuando hace frío?
    a: |
      Lo consiguen <<haciendo vibrar la musculatura para calentarla||u:gracias al espeso pelo que les cubre el cuerpo||u:quemando el néctar que almacenan en el nido>>, si bien de cada colonia únicamente superan el invierno <<las reinas jóvenes||c:las obreras jóvenes>>.
- sources:
  - |
    Revolución de los Claveles. El 25 de abril de 1974, un movimiento de capitanes descontentos con la guerra colonial derribó la dictadura portuguesa, que encabezaba Marcelo Caetano. La emisión de «Grândola, Vila Morena» fue la segunda señal convenida. El nombre viene de las flores que una empleada de restaurante repartió a los soldados. La policía política mató a cuatro civiles. Caetano se exilió en Brasil.
  - |
    Golpe del 23-F. El 23 de febrero de 1981, el teniente coronel Tejero asaltó el Congreso español durante la votación de investidura de Calvo-Sotelo, y Milans del Bosch sacó los tanques en Valencia. El rey condenó la intentona por televisión de madrugada. Los diputados fueron liberados tras unas dieciocho horas, sin víctimas. Tejero fue sentenciado a treinta años.
  - |
    Plebiscito chileno de 1988. El 5 de octubre se votó si Augusto Pinochet seguiría ocho años más en el poder. El «No» ganó con cerca del 56 %, tras una campaña televisiva de tono alegre a la que muchos analistas atribuyen un papel decisivo. Patricio Aylwin asumió la presidencia en marzo de 1990, y Pinochet continuó al frente del Ejército hasta 1998.
  answers:
  - q: ¿Por qué se llama Revolución de los Claveles?
    a: |
      Se llama así por las flores que <<una trabajadora de un restaurante entregó a los militares||c:los capitanes sublevados entregaron a Marcelo Caetano||u:sobraron de la fiesta de aniversario de un restaurante>> el 25 de abril de 1974, una jornada <<en la que la policía política causó cuatro muertos||c:que se saldó sin una sola víctima mortal>>.
  - q: ¿Qué se votaba en el Congreso el 23-F?
    a: |
      Cuando Tejero irrumpió en la cámara se estaba votando la investidura de Calvo-Sotelo<<, en febrero de 1981||u:, tras la dimisión de Suárez>>, y los parlamentarios quedaron retenidos cerca de <<dieciocho||c:treinta>> horas<<, sin que hubiera víctimas||u:, hasta que el rey telefoneó a Tejero>>.
  - q: ¿Quién ganó el plebiscito de 1988 en Chile?
    a: |
      Se impuso el «No» a la continuidad de Pinochet, con aproximadamente el 56 % de los votos, <<y numerosos analistas creen que fue clave||u:y las encuestas demostraron que fue clave>> su campaña de televisión. Aun así, el general <<mantuvo el mando del Ejército||c:mantuvo la presidencia del país||u:conservó un escaño y el Ejército>> hasta 1998.
- sources:
  - |
    Ópera de Sídney. El danés Jørn Utzon ganó el concurso en 1957, pero dimitió en 1966 por sus choques con el Gobierno regional y nunca volvió a Australia. Peter Hall terminó los interiores. Isabel II inauguró el edificio en 1973, con diez años de retraso y un coste catorce veces mayor que el previsto. Las cubiertas llevan más de un millón de azulejos suecos.
  - |
    Museo Guggenheim Bilbao. Obra de Frank Gehry, abrió en 1997 junto a la ría, en antiguos terrenos industriales. Está revestido con unas 33.000 planchas de titanio, y sus curvas se calcularon con un programa de la industria aeronáutica. Se acabó dentro del plazo y del presupuesto. Sus promotores le atribuyen la recuperación de la ciudad, tesis que algunos urbanistas matizan.
  - |
    Teatro Colón. El actual edificio de Buenos Aires se inauguró en 1908 con «Aida», tras casi veinte años de obras en las que se sucedieron tres arquitectos: Tamburini, Meano y Dormal. Tiene cerca de 2.500 asientos, y su acústica se cita entre las mejores del mundo para la ópera. Raúl Soldi pintó de nuevo la cúpula en 1966.
  answers:
  - q: ¿Quién diseñó la Ópera de Sídney?
    a: |
      El diseño es del danés Jørn Utzon, que abandonó la obra en 1966 <<por sus desavenencias con las autoridades regionales||u:porque no lograba resolver el cálculo de las cubiertas>>, de modo que los interiores los acabó <<Peter Hall||c:Frank Gehry>> y el edificio se estrenó <<una década más tarde de lo planeado||c:dentro del plazo que se había fijado>>.
  - q: ¿De qué material está recubierto el Guggenheim de Bilbao?
    a: |
      El museo está forrado con <<alrededor de 33.000 láminas de titanio||c:más de un millón de láminas de titanio||u:láminas de titanio que imitan escamas>>, y para calcular sus formas curvas se recurrió a un programa informático <<procedente del sector aeronáutico||u:creado para los cazas franceses Mirage>>.
  - q: ¿Con qué ópera se inauguró el Teatro Colón?
    a: |
      La sede actual abrió sus puertas en <<1908||c:1966>> con «Aida»<<, después de casi dos décadas de construcción||u:, coincidiendo con la fiesta patria del 25 de mayo>>, y su acústica <<está considerada una de las mejores||u:está certificada como la mejor>> del mundo para el género.
- sources:
  - |
    Galileo Galilei. Nacido en Pisa en 1564, no inventó el telescopio, pero lo mejoró y en 1610 descubrió con él cuatro satélites de Júpiter. En 1633, la Inquisición lo obligó a abjurar del heliocentrismo y lo confinó de por vida en su casa de Arcetri. No hay constancia de que pronunciara la frase «y sin embargo se mueve». Murió ciego en 1642.
  - |
    Nicolás Copérnico. Canónigo polaco que situó el Sol en el centro del universo, aunque mantuvo las órbitas circulares. Su discípulo Rético lo convenció de publicar su tratado, que apareció en Núremberg en 1543, el año de su muerte. El teólogo Osiander le añadió sin permiso un prefacio que lo presentaba como mera hipótesis. La obra entró en el Índice en 1616.
  - |
    Johannes Kepler. Astrónomo alemán que heredó en Praga las observaciones de Tycho Brahe. Estudiando las de Marte concluyó que los planetas describen elipses, resultado que publicó en 1609; su tercera ley llegó diez años después. Completaba sus ingresos con horóscopos. Defendió personalmente a su madre, acusada de brujería, y logró que fuera puesta en libertad en 1621.
  answers:
  - q: ¿Inventó Galileo el telescopio?
    a: |
      <<No, lo que hizo fue perfeccionarlo||c:Sí, y después siguió perfeccionándolo||u:No, copió el de un óptico holandés>>, y con ese instrumento encontró en 1610 cuatro lunas de <<Júpiter||c:Marte>><<, más de veinte años antes de su condena||u:, que dedicó a la familia de los Médici>>.
  - q: ¿Quién descubrió que las órbitas son elípticas?
    a: |
      Fue <<Johannes Kepler||c:Nicolás Copérnico>> quien lo dio a conocer en 1609, después de analizar los datos sobre Marte <<que había recibido de Tycho Brahe||u:que había robado a los herederos de Brahe||c:que había recibido de Galileo>>.
  - q: ¿Cuándo se publicó el libro de Copérnico?
    a: |
      El tratado se imprimió en Núremberg en <<1543||c:1616>>, <<el mismo año en que falleció su autor||u:pues su autor lo retuvo por miedo a la Iglesia>>, con un prólogo que Osiander incluyó <<sin autorización||u:para calmar a Lutero>> y que reducía la teoría a una hipótesis.
- sources:
  - |
    Caballo de Przewalski. Équido salvaje de las estepas de Asia central, de crin corta y erguida. Tiene 66 cromosomas, dos más que el caballo doméstico, con el que puede tener crías fértiles. Fue visto por última vez en libertad en 1969, y todos los actuales descienden de una docena de ejemplares cautivos. Se reintrodujo en Mongolia a partir de 1992.
  - |
    Bisonte europeo. Es el mamífero terrestre más pesado de Europa. El último del bosque de Białowieża fue abatido poco después de la Primera Guerra Mundial, y la especie se salvó gracias a 54 animales de zoológicos. Las sueltas empezaron en Polonia en 1952. Su escasa diversidad genética lo hace vulnerable a las enfermedades. Se discute si llegó a vivir en la península ibérica.
  - |
    Vicuña. El menor de los camélidos habita en el altiplano andino, por encima de los 3.200 metros, y es el antepasado de la alpaca. Su fibra es una de las más finas del mundo. La caza la redujo a unos diez mil ejemplares en los años sesenta. Hoy se la captura, esquila y libera en el chaccu, una práctica de origen prehispánico.
  answers:
  - q: ¿Cuántos cromosomas tiene el caballo de Przewalski?
    a: |
      Este caballo de las estepas posee 66 cromosomas, <<un par más||c:un par menos>> que el doméstico, <<pese a lo cual ambos pueden cruzarse y dar descendencia fértil||c:por lo cual los cruces entre ambos dan una descendencia estéril||u:debido a que dos de ellos se fusionaron durante la domesticación>>.
  - q: ¿Hubo bisontes europeos en España?
    a: |
      <<No hay acuerdo sobre si la especie habitó||u:Las pinturas de Altamira prueban que la especie habitó>> la península ibérica. Este animal, el mamífero terrestre de más peso del continente, evitó la extinción gracias a <<54 individuos||c:una docena de individuos>> que vivían en zoos y volvió a soltarse en Polonia <<desde 1952||u:por orden de Stalin>>.
  - q: ¿Qué es el chaccu?
    a: |
      Es una costumbre <<anterior a la llegada de los españoles||c:introducida tras la llegada de los españoles>> que consiste en atrapar vicuñas, cortarles el pelo y <<dejarlas de nuevo en libertad||u:soltarlas tras una ofrenda a la tierra>>, para obtener una fibra que <<está entre las más finas||u:es la más fina y cara>> del mundo.
