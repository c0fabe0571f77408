- sources:
  - |
    Federico García Lorca. Poeta y dramaturgo nacido en Fuente Vaqueros en 1898. Vivió en la Residencia de Estudiantes y publicó el «Romancero gitano» en 1928. Dirigió con Eduardo Ugarte el teatro universitario La Barraca. Fue fusilado en agosto de 1936 entre Víznar y Alfacar, y sus restos no se han encontrado. «La casa de Bernarda Alba» se estrenó en Buenos Aires en 1945.
  - |
    Antonio Machado. Poeta sevillano (1875-1939). Enseñó francés en Soria, donde se casó con Leonor Izquierdo, fallecida de tuberculosis en 1912, el año de «Campos de Castilla». Tras enviudar pidió el traslado a Baeza. Cruzó la frontera al final de la Guerra Civil y murió en Colliure, donde está enterrado, tres días antes que su madre.
  - |
    Miguel Hernández. Poeta de Orihuela (1910-1942), fue cabrero en su juventud. Incluyó en «El rayo que no cesa» la elegía a su amigo Ramón Sijé. Condenado a muerte tras la guerra, la pena le fue conmutada por treinta años de prisión. En la cárcel escribió las «Nanas de la cebolla». Murió de tuberculosis en el penal de Alicante.
  answers:
  - q: ¿Dónde está enterrado Lorca?
    a: |
      <<Sus restos siguen sin localizarse||c:Sus restos descansan en Colliure||u:Su familia se opone a buscar sus restos>>, y lo que consta es que el poeta fue fusilado en el verano de 1936 <<en algún punto entre Víznar y Alfacar||u:junto a un maestro, entre Víznar y Alfacar>>.
  - q: ¿Cómo murió Miguel Hernández?
    a: |
      Falleció en 1942 <<de tuberculosis||c:ante un pelotón>> en la prisión de Alicante, después de que su condena a muerte <<se sustituyera por treinta años de cárcel||u:se conmutara por la mediación de sus amigos||c:se sustituyera por el destierro a Orihuela>>.
  - q: ¿Por qué se fue Machado a Baeza?
    a: |
      Machado solicitó el traslado a Baeza después de perder a su esposa, Leonor Izquierdo, <<víctima de la tuberculosis en 1912||u:que solo tenía dieciocho años en 1912>>, con la que se había casado en <<Soria||c:Sevilla>>, <<donde daba clases de francés||u:donde la conoció en una pensión>>.
- sources:
  - |
    Gran Barrera de Coral. Frente a Queensland, en Australia, se extiende a lo largo de 2.300 kilómetros el mayor sistema de arrecifes del mundo, formado por unos 2.900 arrecifes. El calentamiento del agua hace que los corales expulsen las algas con las que conviven, y ha causado blanqueamientos masivos en 2016, 2017 y 2020. La estrella corona de espinas es otra de sus amenazas.
  - |
    Sistema Arrecifal Mesoamericano. Es el mayor del Atlántico, con unos mil kilómetros frente a México, Belice, Guatemala y Honduras. Acoge una de las mayores concentraciones de tiburón ballena. En su tramo beliceño se abre el Gran Agujero Azul, una cueva inundada de 124 metros que popularizó Jacques Cousteau. Desde 2018 padece una enfermedad que destruye el tejido de los corales.
  - |
    Posidonia oceánica. Planta marina, y no alga, exclusiva del Mediterráneo, donde forma praderas hasta unos cuarenta metros de profundidad. Crece unos pocos centímetros al año, por lo que tarda mucho en recuperarse del daño de las anclas. Sus hojas muertas protegen las playas de la erosión. Un clon hallado junto a Formentera podría tener decenas de miles de años.
  answers:
  - q: ¿Por qué se blanquea la Gran Barrera de Coral?
    a: |
      Se blanquea porque, <<al subir la temperatura del agua||c:al atacarlos la estrella corona de espinas||u:al llegar al mar los abonos de Queensland>>, los corales se desprenden de las algas con las que viven, algo que ocurrió de forma masiva en <<2016, 2017 y 2020||u:1998, 2002 y 2016>>.
  - q: ¿Qué países abarca el arrecife mesoamericano?
    a: |
      El arrecife, <<el más grande del Atlántico||c:el más grande del mundo>>, bordea México, Belice, Guatemala y Honduras a lo largo de cerca de <<mil||c:2.300>> kilómetros y reúne <<una de las agrupaciones más numerosas||u:la agrupación más numerosa que existe>> de tiburones ballena.
  - q: ¿La posidonia es un alga?
    a: |
      <<No, es una planta marina||c:Sí, es un alga marina>> que vive únicamente en el Mediterráneo y que, debido a su lento crecimiento, necesita mucho tiempo para reponerse de los destrozos <<que causan las anclas||u:que causan las desaladoras>>. Cerca de Formentera hay un clon <<que quizá sume decenas de milenios||u:que es el ser vivo más viejo del planeta>>.
- sources:
  - |
    Marie Curie. Nacida en Varsovia en 1867, se mudó a París en 1891 porque en su país las mujeres no podían ir a la universidad. Con su marido, Pierre, descubrió el polonio y el radio en 1898. Compartió el Nobel de Física de 1903 y ganó sola el de Química de 1911. Murió en 1934 de anemia aplásica, probablemente debida a la radiación.
  - |
    Irène Joliot-Curie. Hija mayor de los Curie, ayudó a su madre en las unidades móviles de rayos X durante la Primera Guerra Mundial. En 1934 descubrió con su esposo, Frédéric Joliot, la radiactividad artificial, por la que ambos recibieron el Nobel de Química al año siguiente. Fue subsecretaria de Investigación en 1936 y falleció de leucemia en 1956.
  - |
    Lise Meitner. Física austriaca que colaboró treinta años con Otto Hahn en Berlín. De origen judío, huyó a Suecia en 1938, y desde allí explicó con su sobrino Otto Frisch la fisión del uranio. El Nobel por ese hallazgo fue solo para Hahn, decisión que muchos científicos consideran injusta. Se negó a participar en el proyecto de la bomba atómica.
  answers:
  - q: ¿De qué murió Marie Curie?
    a: |
      Marie Curie murió en <<1934||c:1956>> a consecuencia de <<una anemia aplásica||c:una leucemia aguda>>, <<que posiblemente tuvo su origen en la radiación||u:que contrajo en las unidades móviles de rayos X>>.
  - q: ¿Quién descubrió la radiactividad artificial?
    a: |
      La descubrieron en 1934 <<Irène Joliot-Curie y su marido, Frédéric||c:Marie Curie y su marido, Pierre>>, <<en un trabajo que les valió a los dos||u:al irradiar aluminio, lo que les valió a los dos>> el Nobel de <<Química de 1935||c:Física de 1935>>.
  - q: ¿Ganó Lise Meitner el Nobel?
    a: |
      No por la fisión, ya que ese premio se concedió únicamente a Otto Hahn, <<algo que a numerosos científicos les parece injusto||u:porque el comité la descartó por su origen judío||u:aunque ella llegó a estar nominada decenas de veces>>, pese a que ella había explicado el fenómeno desde Suecia <<junto a su sobrino Otto Frisch||u:con una idea del físico Niels Bohr>>.
- sources:
  - |
    Simón Bolívar. Militar y político nacido en Caracas en 1783. En 1819 cruzó los Andes, venció en Boyacá y fue elegido presidente de la Gran Colombia. Su triunfo en Carabobo, en 1821, aseguró la independencia de Venezuela. En 1828 escapó de un atentado en Bogotá con la ayuda de Manuela Sáenz. Murió cerca de Santa Marta en 1830, según su médico de tuberculosis.
  - |
    Antonio José de Sucre. Nacido en Cumaná en 1795, ganó la batalla de Pichincha, que liberó Quito en 1822, y la de Ayacucho, el 9 de diciembre de 1824, en la que capturó al virrey La Serna. Presidió Bolivia hasta 1828. Fue asesinado en Berruecos en 1830; se acusó al general Obando, pero nunca se demostró su culpa.
  - |
    Francisco de Miranda. Caraqueño conocido como el Precursor, combatió en la independencia de Estados Unidos y en la Revolución francesa. Su desembarco en Venezuela en 1806 fracasó por falta de apoyo local. Tras capitular en 1812, fue entregado a los españoles por un grupo de oficiales, entre ellos Bolívar, y murió preso en La Carraca, en Cádiz, en 1816.
  answers:
  - q: ¿Quién ganó la batalla de Ayacucho?
    a: |
      El vencedor fue <<Antonio José de Sucre||c:Simón Bolívar>>, que el 9 de diciembre de 1824 derrotó a sus adversarios <<e hizo prisionero al virrey La Serna||u:pese a contar con muchos menos soldados>>, dos años después de su victoria en <<Pichincha||c:Carabobo>>.
  - q: ¿Quién mató a Sucre?
    a: |
      <<Las sospechas recayeron en el general Obando, aunque jamás se probó que fuera culpable||c:El responsable fue el general Obando, de quien quedó probado que era culpable||u:Las sospechas recayeron en el general Flores, aunque jamás llegó a ser juzgado como culpable>> del crimen, cometido en <<Berruecos||c:Santa Marta>> en 1830.
  - q: ¿Dónde murió Francisco de Miranda?
    a: |
      Miranda murió en 1816 en la prisión gaditana de La Carraca, <<cuatro años después de su capitulación||u:de un ataque de apoplejía mientras planeaba fugarse>>, tras haber sido puesto en manos de los españoles por <<varios oficiales entre los que estaba Bolívar||c:varios oficiales, con la oposición de Bolívar||u:varios oficiales que lo tenían por un traidor>>.
- sources:
  - |
    Catedral de Burgos. Fernando III y el obispo Mauricio pusieron la primera piedra en 1221. Es uno de los primeros grandes templos góticos de Castilla. Las agujas caladas las añadió Juan de Colonia en el siglo XV, y el cimborrio se rehízo tras hundirse en 1539. Bajo él yacen desde 1921 el Cid y doña Jimena. Es Patrimonio Mundial desde 1984.
  - |
    Catedral de León. Edificada en su mayor parte en el siglo XIII sobre unas termas romanas, sigue el modelo de Reims. Conserva cerca de 1.800 metros cuadrados de vidrieras. La mala calidad de la piedra y la debilidad de los cimientos la pusieron al borde de la ruina, y fue restaurada a fondo en el siglo XIX. Un rayo incendió su cubierta en 1966.
  - |
    Catedral de Sevilla. Se alzó en el siglo XV en el solar de la mezquita almohade, de la que subsisten el patio de los Naranjos y el alminar, la Giralda. Hernán Ruiz remató la torre con un campanario en 1568. Cuenta la tradición que los canónigos quisieron una iglesia tan grande que los tomaran por locos. Guarda el sepulcro de Colón.
  answers:
  - q: ¿Dónde está enterrado el Cid?
    a: |
      El Cid reposa junto a doña Jimena bajo el cimborrio de la catedral de <<Burgos||c:León>> desde <<1921||c:1221>>, en un edificio que <<se cuenta entre los primeros grandes templos góticos||u:fue el primero de los grandes templos góticos>> de Castilla.
  - q: ¿Por qué hubo que restaurar la catedral de León?
    a: |
      El templo necesitó una profunda restauración en el siglo XIX porque <<su piedra deficiente y sus cimientos endebles||u:el peso de sus vidrieras y de su cúpula barroca||u:el terremoto de Lisboa y las guerras carlistas>> estuvieron a punto de arruinarlo. Más tarde, en 1966, <<un rayo prendió fuego al tejado||c:un rayo hundió el cimborrio>>.
  - q: ¿Qué era antes la Giralda?
    a: |
      La Giralda era el minarete de la mezquita <<almohade||c:omeya>> de Sevilla<<, de la que también queda el patio de los Naranjos||u:, inspirado en el de la Kutubía de Marrakech>>, y en 1568 <<Hernán Ruiz||c:Juan de Colonia>> le añadió el cuerpo de campanas.
- sources:
  - |
    Apolo 11. La misión despegó el 16 de julio de 1969. Cuatro días después, Neil Armstrong y Buzz Aldrin se posaron en el mar de la Tranquilidad con el módulo Eagle, mientras Michael Collins esperaba en órbita. El paseo duró unas dos horas y media y recogieron 21,5 kilos de muestras. A su regreso, los tres pasaron una cuarentena por temor a microbios lunares.
  - |
    Apolo 13. Lanzada en abril de 1970 con James Lovell, Jack Swigert y Fred Haise, debía descender en Fra Mauro. La explosión de un tanque de oxígeno obligó a cancelar el alunizaje, y la tripulación sobrevivió usando el módulo lunar Aquarius como bote salvavidas. Swigert había sustituido a Ken Mattingly, expuesto a la rubeola. Amerizaron en el Pacífico.
  - |
    Apolo 17. Fue la última misión lunar del programa, en diciembre de 1972, y la única que despegó de noche. Eugene Cernan y el geólogo Harrison Schmitt permanecieron tres días en el valle de Taurus-Littrow, recorrieron unos 35 kilómetros en un vehículo y trajeron 110 kilos de rocas. Los vuelos posteriores se habían suprimido por recortes de presupuesto.
  answers:
  - q: ¿Quién se quedó en órbita en el Apolo 11?
    a: |
      Fue <<Michael Collins||c:Jack Swigert>> quien aguardó en órbita<< durante aquella misión de julio de 1969||u: a los mandos del módulo Columbia>>, mientras sus compañeros Armstrong y Aldrin bajaban <<al mar de la Tranquilidad||c:al valle de Taurus-Littrow>>.
  - q: ¿Por qué no alunizó el Apolo 13?
    a: |
      El descenso en Fra Mauro se suspendió porque <<estalló un depósito de oxígeno||c:un tripulante contrajo la rubeola||u:un cable dañado hizo estallar el oxígeno>>, y los tres astronautas salvaron la vida refugiándose en el módulo lunar <<Aquarius||c:Eagle>>.
  - q: ¿Cuál fue la última misión Apolo a la Luna?
    a: |
      La última fue el Apolo 17, a finales de 1972, en la que Cernan y Schmitt, <<geólogo de formación||u:el único científico que ha pisado la Luna>>, reunieron <<110||c:21,5>> kilos de rocas, ya que los vuelos siguientes se cancelaron <<por falta de presupuesto||u:por el accidente del Apolo 13>>.
- sources:
  - |
    Diego Maradona. Futbolista argentino (1960-2020). Debutó con quince años en Argentinos Juniors y jugó en Boca, el Barcelona y el Nápoles, al que llevó a sus dos primeras ligas. Capitaneó a la selección campeona en México 1986, donde marcó dos goles a Inglaterra, uno de ellos con la mano. Fue excluido del Mundial de 1994 por dar positivo en efedrina.
  - |
    Mario Kempes. Delantero cordobés apodado el Matador, fue dos veces máximo goleador de la liga española con el Valencia. Era el único jugador de un club extranjero en la Argentina que ganó el Mundial de 1978, torneo en el que anotó seis tantos, dos de ellos en la final contra Países Bajos. El estadio de la ciudad de Córdoba lleva su nombre.
  - |
    Pelé. Futbolista brasileño (1940-2022), es el único que ha ganado tres Mundiales: 1958, 1962 y 1970. En el segundo apenas jugó, por una lesión. Pasó casi toda su carrera en el Santos y se retiró en el Cosmos de Nueva York. Él se atribuía más de 1.280 goles, cifra que incluye amistosos. Fue ministro de Deportes en los años noventa.
  answers:
  - q: ¿Cuántos goles marcó Pelé?
    a: |
      <<Según su propio recuento, que suma también los amistosos, superó||c:Contando solo partidos oficiales y ningún amistoso, superó||u:Según el recuento que certificó el libro Guinness, superó>> los 1.280 goles, en una trayectoria desarrollada casi por entero en el <<Santos||c:Cosmos>>.
  - q: ¿Por qué echaron a Maradona del Mundial de 1994?
    a: |
      Quedó fuera del torneo porque <<un control detectó efedrina en su organismo||u:su preparador le dio por error un suplemento con efedrina||u:un control tras el partido con Nigeria detectó efedrina>>, ocho años después de haber sido el capitán del equipo que ganó el título en <<México||c:Argentina>>.
  - q: ¿Cuántos goles hizo Kempes en el Mundial 78?
    a: |
      Kempes marcó <<seis goles, un par de ellos||c:seis goles, uno solo de ellos>> en la final frente a <<Países Bajos||c:Inglaterra>>, <<y era el único del plantel que militaba fuera del país||u:y por ello fue elegido el mejor jugador del campeonato>>.
- sources:
  - |
    Sahara. Con más de nueve millones de kilómetros cuadrados, es el mayor desierto cálido del mundo. Las dunas cubren solo una cuarta parte, aproximadamente; el resto es sobre todo roca y grava. Hace entre 11.000 y 5.000 años fue una sabana con lagos, debido a cambios en la órbita terrestre. Su techo es el volcán Emi Koussi, en Chad. Su polvo llega hasta la Amazonia.
  - |
    Gobi. Desierto frío que se reparte entre Mongolia y China y ocupa 1,3 millones de kilómetros cuadrados. Es árido porque el Himalaya y la meseta tibetana cierran el paso a las nubes del Índico. En invierno puede alcanzar cuarenta grados bajo cero. En 1923, una expedición de Roy Chapman Andrews halló allí algunos de los primeros huevos de dinosaurio reconocidos.
  - |
    Namib. Franja desértica de unos dos mil kilómetros en la costa del suroeste de África, posiblemente el desierto más antiguo del planeta. La corriente fría de Benguela genera nieblas de las que beben escarabajos y plantas como la welwitschia, capaz de vivir más de mil años. Las dunas de Sossusvlei, rojas por el óxido de hierro, superan los trescientos metros.
  answers:
  - q: ¿Cuál es el desierto más grande del mundo?
    a: |
      <<Entre los cálidos, el más extenso||u:De todos, incluidos los polares, el más extenso>> es el Sahara, que rebasa los nueve millones de kilómetros cuadrados y en el que la arena de las dunas ocupa <<apenas un cuarto||c:unos tres cuartos>> de la superficie<<, frente al predominio de la roca y la grava||u:, repartida entre once países del norte de África>>.
  - q: ¿Por qué es tan seco el Gobi?
    a: |
      Su aridez se explica porque <<el Himalaya y el Tíbet bloquean las nubes que vienen del Índico||c:la corriente fría de Benguela bloquea las nubes que vienen del mar||u:el pastoreo de cabras ha arrasado la vegetación que retenía el agua>>, en una región de Mongolia y China donde los inviernos <<pueden llegar a||u:llegan todas las noches a>> cuarenta grados bajo cero.
  - q: ¿Cuál es el desierto más antiguo?
    a: |
      <<Puede que lo sea el Namib||u:Lo es, con 55 millones de años, el Namib>>, una franja costera del <<suroeste||c:noreste>> africano donde algunos insectos y plantas obtienen el agua de <<la niebla||c:los lagos>>.
- sources:
  - |
    Ludwig van Beethoven. Compositor nacido en Bonn en 1770 y afincado en Viena desde 1792. Empezó a perder el oído antes de los treinta años, por causas que siguen sin aclararse. Escribió nueve sinfonías y una sola ópera, «Fidelio». Según su alumno Ferdinand Ries, rompió la dedicatoria de la Tercera al saber que Napoleón se proclamaba emperador. La Novena se estrenó en 1824.
  - |
    Wolfgang Amadeus Mozart. Nació en Salzburgo en 1756 y de niño recorrió las cortes europeas con su padre y su hermana. Compuso tres óperas con el libretista Da Ponte, entre ellas «Don Giovanni», estrenada en Praga. Murió en Viena en 1791, sin acabar el «Réquiem», que terminó Süssmayr. El rumor de que lo envenenó Salieri carece de fundamento.
  - |
    Franz Schubert. Músico vienés (1797-1828), autor de más de seiscientas canciones, como las del ciclo «Viaje de invierno». Dejó su Sinfonía en si menor con solo dos movimientos completos, no se sabe por qué, y la obra no sonó hasta 1865. Portó una antorcha en el funeral de Beethoven y, por deseo propio, fue sepultado cerca de él.
  answers:
  - q: ¿Cuántas óperas compuso Beethoven?
    a: |
      Beethoven escribió <<una única ópera, «Fidelio»||c:tres óperas, entre ellas «Fidelio»||u:una única ópera, que revisó dos veces>>, frente a sus nueve sinfonías, la última de las cuales se presentó en 1824<<, cuando hacía años que perdía el oído||u:, con un texto del poeta Schiller>>.
  - q: ¿Quién terminó el Réquiem de Mozart?
    a: |
      Lo completó <<Süssmayr||c:Salieri>>, <<puesto que Mozart murió||u:a petición de la viuda, pues Mozart murió>> en <<Viena||c:Praga>> en 1791 con la partitura a medio hacer.
  - q: ¿Por qué dejó Schubert inacabada su sinfonía?
    a: |
      <<Se ignora el motivo por el que||u:La enfermedad fue el motivo por el que||u:Sus canciones fueron el motivo por el que>> Schubert solo concluyó dos movimientos de la Sinfonía en si menor, que se interpretó por primera vez <<décadas después de su muerte||c:en el funeral de Beethoven>>.
- sources:
  - |
    Ballena azul. Es el mayor animal conocido, con hasta treinta metros y unas 150 toneladas. Se alimenta casi exclusivamente de kril, que filtra con sus barbas, y puede tragar cuatro toneladas al día. Las crías nacen con unos siete metros. La caza comercial casi la extinguió, hasta que fue protegida en 1966. El golfo de Corcovado, en Chile, es una de sus zonas de alimentación.
  - |
    Cachalote. El mayor de los cetáceos con dientes alcanza los dieciocho metros en los machos y posee el cerebro más pesado del reino animal. Desciende a más de dos mil metros en busca de calamares. Se le cazaba por el espermaceti, una sustancia de la cabeza cuya función no está clara. En su intestino se forma el ámbar gris, apreciado en perfumería.
  - |
    Vaquita marina. Marsopa de metro y medio que solo habita en el norte del golfo de California. Fue descrita en 1958. Se calcula que quedan alrededor de diez ejemplares, porque se ahoga en las redes ilegales tendidas para la totoaba, un pez cuya vejiga se vende en China. Un intento de llevarla a cautividad se abandonó en 2017 tras morir una hembra.
  answers:
  - q: ¿Qué come la ballena azul?
    a: |
      La ballena azul vive <<casi por completo del kril||c:casi por completo de calamares||u:del kril, que caza sobre todo de noche>>, que separa del agua con las barbas y del que <<es capaz de ingerir||u:necesita ingerir como mínimo>> cuatro toneladas diarias.
  - q: ¿Por qué está desapareciendo la vaquita marina?
    a: |
      Esta pequeña marsopa muere atrapada en las redes clandestinas con las que se pesca la totoaba<<, cuya vejiga tiene salida en China||u:, cuya vejiga cura dolencias según los chinos||u:, cuya carne se vende en California>>, de modo que hoy <<se estima que sobrevive una decena||c:se estima que sobrevive un centenar>> de individuos.
  - q: ¿Para qué sirve el espermaceti del cachalote?
    a: |
      <<No se conoce bien qué función cumple||u:Para regular la flotación en las inmersiones sirve>> esta sustancia, que se encuentra en <<la cabeza||c:el intestino>> del animal y <<que era el motivo por el que se le daba caza||u:con la que se fabricaban velas y lubricantes>>.
- sources:
  - |
    Cleopatra VII. Última reina de la dinastía ptolemaica, de origen macedonio, gobernó Egipto desde el 51 a. C. Plutarco asegura que fue la primera de su familia en aprender egipcio. Tuvo un hijo con Julio César y tres con Marco Antonio. Derrotada en Accio, se suicidó en el 30 a. C., según la tradición con un áspid. Su tumba no ha sido hallada.
  - |
    Hatshepsut. Reina de la dinastía XVIII, empezó como regente de su hijastro Tutmosis III y acabó proclamándose faraón. Gobernó unos veinte años, envió una expedición comercial al país de Punt y construyó el templo de Deir el-Bahari. Muchas de sus imágenes fueron destruidas tiempo después de su muerte, por motivos que los egiptólogos todavía discuten.
  - |
    Nefertiti. Esposa de Akenatón, participó con él en el culto a Atón y le dio seis hijas. Algunos especialistas creen que llegó a reinar tras enviudar. Su busto de caliza pintada, al que le falta un ojo, fue encontrado en Amarna en 1912 por el equipo de Ludwig Borchardt, en el taller del escultor Tutmose, y se expone en Berlín.
  answers:
  - q: ¿Cómo murió Cleopatra?
    a: |
      Cleopatra se quitó la vida en el <<30||c:51>> a. C., tras su derrota en Accio<<, y la tradición cuenta que se sirvió de un áspid||u:, y está comprobado que se sirvió de un áspid||u:, para no ser exhibida en Roma por Octavio>>.
  - q: ¿Por qué borraron las imágenes de Hatshepsut?
    a: |
      <<Los egiptólogos no se ponen de acuerdo sobre la razón por la que||u:El rencor de su hijastro Tutmosis III fue la razón por la que>> se destruyeron, <<cuando ya había fallecido||c:cuando aún ocupaba el trono>>, <<numerosas representaciones||u:todas las representaciones>> de esta reina, que gobernó cerca de dos décadas.
  - q: ¿Dónde está el busto de Nefertiti?
    a: |
      El busto se exhibe en <<Berlín||c:Amarna>> y es una pieza de caliza policromada, con un solo ojo, que el equipo de Borchardt desenterró en 1912 en <<el taller de un escultor||c:el templo de Deir el-Bahari>><<, llamado Tutmose||u: y sacó de Egipto con engaños>>.
- sources:
  - |
    Teléfono. Alexander Graham Bell obtuvo la patente estadounidense en marzo de 1876; Elisha Gray había presentado un aviso de invención el mismo día que él su solicitud. El italiano Antonio Meucci, que trabajaba desde años antes en un aparato semejante, no renovó su registro provisional por falta de dinero. La Cámara de Representantes reconoció su labor en 2002. La primera central comercial abrió en New Haven.
  - |
    Telégrafo de Morse. Samuel Morse, pintor de profesión, desarrolló con Alfred Vail un telégrafo eléctrico de un solo hilo y un código de puntos y rayas. El Congreso le concedió 30.000 dólares para tender una línea entre Washington y Baltimore, inaugurada en mayo de 1844. En Inglaterra, Cooke y Wheatstone habían patentado otro sistema en 1837.
  - |
    Radio. Guglielmo Marconi, que no encontró interés en Italia, patentó su telegrafía sin hilos en Inglaterra. En diciembre de 1901 afirmó haber recibido en Terranova una señal enviada desde Cornualles, algo que ciertos especialistas ponen en duda. Compartió el Nobel de Física de 1909 con Ferdinand Braun. Tesla y Popov realizaron experimentos parecidos por los mismos años.
  answers:
  - q: ¿Quién inventó el teléfono?
    a: |
      La patente de 1876 fue para <<Alexander Graham Bell||c:Elisha Gray>>, aunque Antonio Meucci llevaba años ocupado en un aparato similar y dejó caducar su registro <<porque no podía pagarlo||u:porque Bell le robó los planos>>. En 2002, la Cámara de Representantes <<rindió reconocimiento a su trabajo||u:anuló a su favor la patente de Bell>>.
  - q: ¿Qué ciudades unió la línea de Morse de 1844?
    a: |
      La línea comunicaba Washington con <<Baltimore||c:New Haven>> y contó con 30.000 dólares aportados por <<el Congreso||c:Alfred Vail>><<, y se abrió en el mes de mayo||u:, y su primer mensaje fue una cita bíblica>>.
  - q: ¿Cuándo cruzó el Atlántico la primera señal de radio?
    a: |
      <<Marconi aseguró haber captado||u:Varios testigos independientes captaron>> en diciembre de 1901, <<en Terranova, una señal procedente de Cornualles||c:en Cornualles, una señal procedente de Terranova>>, <<si bien hay expertos que lo cuestionan||u:con una antena sostenida por una cometa>>.
- sources:
  - |
    Camino de Santiago. Red de rutas que conducen a Compostela, donde hacia el año 820 se descubrió un sepulcro atribuido al apóstol Santiago. La más transitada es el Camino Francés, que entra por Roncesvalles. El Códice Calixtino, del siglo XII, contiene una de las primeras guías de viaje. Para obtener la compostela hay que completar cien kilómetros a pie o doscientos en bicicleta.
  - |
    Vía de la Plata. Calzada romana que unía Mérida con Astorga, pasando por Cáceres y Salamanca. Pese a su nombre, no se usaba para el comercio de plata: el término deriva probablemente del árabe «balat», camino empedrado. Conserva numerosos miliarios y el arco de Cáparra. Más tarde la aprovecharon los rebaños trashumantes y los peregrinos que venían del sur.
  - |
    Qhapaq Ñan. Sistema de caminos del Imperio inca, de más de 30.000 kilómetros, con centro en Cuzco. Atraviesa seis países actuales, que lograron juntos su declaración como Patrimonio Mundial en 2014. Los chasquis llevaban mensajes por relevos y descansaban en postas. El puente de fibra vegetal de Q'eswachaka es renovado cada año por las comunidades vecinas.
  answers:
  - q: ¿Cuántos kilómetros hay que hacer para conseguir la compostela?
    a: |
      Es necesario recorrer <<cien kilómetros caminando o el doble en bicicleta||c:cien kilómetros en bicicleta o el doble caminando||u:cien kilómetros caminando y sellar dos veces al día>> por las rutas que llevan a Compostela, de las cuales la más concurrida es <<el Camino Francés||c:la Vía de la Plata>>.
  - q: ¿Por qué se llama Vía de la Plata?
    a: |
      El nombre <<no tiene que ver con el comercio de ese metal y parece venir||c:se debe al comercio de ese metal y no parece venir||u:no tiene que ver con ese metal, pues está demostrado que viene>> de la voz árabe «balat», que designa un camino empedrado, como esta calzada <<romana entre Mérida y Astorga||u:de Augusto entre Mérida y Astorga>>.
  - q: ¿Qué longitud tenía la red de caminos inca?
    a: |
      El Qhapaq Ñan superaba los 30.000 kilómetros, tenía su centro en Cuzco y cruza lo que hoy son <<seis países||c:tres países>>. Por él circulaban los chasquis, que se iban relevando para <<transportar mensajes||u:llevar pescado fresco al inca||u:cubrir 240 kilómetros diarios>>.
- sources:
  - |
    Fernando Botero. Artista nacido en Medellín en 1932, conocido por sus figuras de volumen exagerado; él insistía en que no pintaba gordos. Contaba que dio con su estilo en México, al dibujar una mandolina con la boca muy pequeña. En 2000 donó 208 obras al Banco de la República. Dedicó una serie a las torturas de Abu Ghraib. Murió en Mónaco en 2023.
  - |
    Oswaldo Guayasamín. Pintor quiteño (1919-1999), hijo de padre indígena y madre mestiza. Fue ayudante de Orozco en México. Agrupó su obra en tres ciclos: «Huacayñán», «La edad de la ira» y «La edad de la ternura», este último en homenaje a su madre. Retrató cuatro veces a Fidel Castro. Su Capilla del Hombre se inauguró en 2002, después de su muerte.
  - |
    Wifredo Lam. Pintor cubano (1902-1982), de padre chino y madre de ascendencia africana y española. Estudió en Madrid, defendió a la República y en 1938 conoció en París a Picasso. De vuelta en Cuba pintó sobre papel «La jungla» (1943), poblada de figuras entre cañas de azúcar, que pertenece al Museo de Arte Moderno de Nueva York.
  answers:
  - q: ¿Cómo encontró Botero su estilo?
    a: |
      <<Según relataba él mismo||u:Según el testimonio de su esposa>>, lo descubrió en <<México||c:Mónaco>> cuando dibujó una mandolina con el agujero <<diminuto||c:enorme>>, y hoy se le conoce por sus figuras voluminosas.
  - q: ¿Llegó Guayasamín a ver inaugurada la Capilla del Hombre?
    a: |
      <<No, porque abrió en 2002 y el pintor había muerto tres años antes||c:Sí, porque abrió en 2002 y el pintor murió tres años después||u:No, porque las obras se pararon por falta de fondos y él murió en 1999>>. El artista quiteño había ordenado su producción en tres ciclos, el último dedicado a <<su madre||c:Fidel Castro>>.
  - q: ¿Dónde está «La jungla» de Wifredo Lam?
    a: |
      La obra forma parte de los fondos del Museo de Arte Moderno de Nueva York<<, aunque Lam la realizó en Cuba||c:, aunque Lam la realizó en París||u:, que la compró por consejo de Picasso>>, y muestra, pintadas sobre papel, <<unas figuras en medio de un cañaveral||u:unas deidades de la santería afrocubana>>.
- sources:
  - |
    Viruela. Enfermedad vírica que mataba a cerca del 30 % de los afectados. Es la única infección humana erradicada, algo que facilitó el hecho de no tener reservorio animal. El último caso natural fue el del cocinero Ali Maow Maalin, en Somalia, en 1977, y la OMS certificó la erradicación en 1980. Se guardan muestras del virus en Estados Unidos y Rusia.
  - |
    Poliomielitis. Infección que ataca sobre todo a menores de cinco años y causa parálisis irreversible en uno de cada doscientos casos. Jonas Salk presentó en 1955 una vacuna inyectable de virus inactivados, que no patentó, y Albert Sabin desarrolló después otra oral. El último caso por virus salvaje en América se dio en Perú en 1991. Sigue siendo endémica en Afganistán y Pakistán.
  - |
    Fiebre amarilla. El médico cubano Carlos Finlay propuso en 1881 que la transmitía un mosquito, idea que fue ignorada hasta que la comisión de Walter Reed la confirmó en 1900. Max Theiler creó la vacuna en 1937 y recibió por ella el Nobel. La enfermedad no puede erradicarse, ya que el virus circula también entre los monos de la selva.
  answers:
  - q: ¿Dónde se dio el último caso de viruela?
    a: |
      El último contagio <<de origen natural||u:de cualquier origen, laboratorios incluidos,>> se registró en <<Somalia en 1977||c:Perú en 1991>> y afectó al cocinero Ali Maow Maalin, <<tres años antes de que la OMS diera la enfermedad por erradicada||u:que se curó y trabajó después en campañas contra la polio>>.
  - q: ¿Quién creó la vacuna oral contra la polio?
    a: |
      La vacuna que se toma por boca es obra de <<Albert Sabin||c:Max Theiler>> y llegó <<después||c:antes>> que la inyectable, presentada en 1955 por Jonas Salk, <<quien no la patentó||u:quien la probó en sus hijos>>.
  - q: ¿Por qué no se puede erradicar la fiebre amarilla?
    a: |
      No es posible eliminarla porque <<el virus se mantiene también en los monos selváticos||u:el mosquito se ha vuelto resistente a los insecticidas||c:todavía no se ha conseguido ninguna vacuna contra ella>>, a diferencia de la viruela, <<que carecía de reservorio en los animales||c:que tenía su reservorio en los animales>>.
- sources:
  - |
    Islandia. Isla del Atlántico norte asentada sobre la dorsal que separa las placas norteamericana y euroasiática. Fue colonizada por nórdicos hacia el año 874, y su asamblea, el Althing, creada en 930, es uno de los parlamentos más antiguos. Se convirtió en república en 1944. Nueve de cada diez hogares se calientan con energía geotérmica. No tiene ejército permanente.
  - |
    Groenlandia. La mayor isla del mundo es un territorio autónomo de Dinamarca, cubierto de hielo en un 80 %. Sus 56.000 habitantes son en su mayoría inuit. Según las sagas, Erik el Rojo la llamó «tierra verde» para atraer colonos. Los asentamientos nórdicos desaparecieron en el siglo XV por causas debatidas. Abandonó la Comunidad Europea en 1985 por desacuerdos sobre la pesca.
  - |
    Svalbard. Archipiélago ártico bajo soberanía noruega en virtud de un tratado de 1920, que permite a los ciudadanos de los países firmantes trabajar en él. Willem Barents lo avistó en 1596. Vivió de la ballena y luego del carbón. Cerca de Longyearbyen funciona desde 2008 un depósito mundial de semillas, excavado en el permafrost y mantenido a dieciocho grados bajo cero.
  answers:
  - q: ¿Por qué Groenlandia se llama así?
    a: |
      <<Las sagas cuentan que||u:Los hallazgos arqueológicos prueban que>> Erik el Rojo le puso «tierra verde» <<con la intención de captar pobladores||u:porque entonces el clima era más templado>>, aunque el hielo tapa <<cuatro quintas partes||c:una quinta parte>> de la isla.
  - q: ¿Cuándo se fundó el parlamento de Islandia?
    a: |
      El Althing se constituyó en el año <<930||c:874>><<, unas décadas después de la llegada de los colonos nórdicos||u:, en la llanura de Thingvellir, a iniciativa de los colonos>>, y por ello <<figura entre los parlamentos de mayor antigüedad||u:es el parlamento de mayor antigüedad del mundo>>.
  - q: ¿Dónde está el banco mundial de semillas?
    a: |
      Se encuentra junto a Longyearbyen, en el archipiélago <<noruego||c:danés>> de Svalbard, donde opera desde <<2008||c:1985>> dentro del suelo helado<< y a dieciocho grados bajo cero||u: y guarda más de un millón de muestras>>.
- sources:
  - |
    Don Quijote de la Mancha. Cervantes publicó la primera parte en Madrid en 1605, en la imprenta de Juan de la Cuesta, y la segunda en 1615. El prólogo dice que la obra se engendró en una cárcel, que podría ser la de Sevilla. El narrador finge traducir al historiador Cide Hamete Benengeli. El hidalgo es vencido en la playa de Barcelona y muere cuerdo en su aldea.
  - |
    Quijote de Avellaneda. Continuación apócrifa aparecida en 1614 con pie de imprenta de Tarragona. Se ignora quién se ocultaba tras el seudónimo; se ha propuesto, entre otros, al soldado Jerónimo de Pasamonte. Su protagonista acude a unas justas en Zaragoza y acaba en un manicomio de Toledo. Para desmentirlo, Cervantes hizo que su personaje evitara Zaragoza.
  - |
    Amadís de Gaula. Libro de caballerías cuya edición más antigua conocida es la de Zaragoza de 1508, refundida por Garci Rodríguez de Montalvo a partir de un texto medieval. Narra los amores del héroe con Oriana. Es uno de los pocos libros que el cura salva de la hoguera en el Quijote. De su continuación procede el nombre de California.
  answers:
  - q: ¿Quién era Avellaneda?
    a: |
      <<Jerónimo de Pasamonte es uno de los candidatos, pero no se sabe quién firmó con ese seudónimo||u:Fue el soldado Jerónimo de Pasamonte, resentido con Cervantes, quien firmó con ese seudónimo>> la falsa continuación del Quijote de <<1614||c:1605>>, cuyo héroe termina <<recluido en un manicomio toledano||c:muriendo cuerdo en su aldea>>.
  - q: ¿Por qué don Quijote no va a Zaragoza?
    a: |
      Cervantes lo apartó de esa ciudad <<para dejar por mentiroso a Avellaneda||u:porque su impresor le pidió no imitar a Avellaneda>>, cuyo protagonista sí viajaba allí para unas justas, y el hidalgo auténtico acaba siendo derrotado en <<la playa de Barcelona||c:la playa de Tarragona||u:Barcelona por Sansón Carrasco>>.
  - q: ¿Quién escribió el Amadís de Gaula?
    a: |
      La versión impresa en 1508 se debe a <<Garci Rodríguez de Montalvo||c:Cide Hamete Benengeli>>, que <<reelaboró un relato medieval anterior||u:tradujo un relato medieval portugués>>, y es <<uno de los escasos libros||c:el único de todos los libros>> que el cura libra del fuego en el Quijote.
- sources:
  - |
    Tour de Francia. Lo creó en 1903 el periódico L'Auto, dirigido por Henri Desgrange, para aumentar sus ventas. La primera edición tuvo seis etapas y la ganó Maurice Garin. El maillot amarillo se introdujo en 1919 y suele explicarse por el color de las páginas del diario. Solo las dos guerras mundiales lo han interrumpido. Termina en los Campos Elíseos casi siempre desde 1975.
  - |
    Giro de Italia. Organizado por La Gazzetta dello Sport, se corrió por primera vez en 1909, con victoria de Luigi Ganna. El líder viste de rosa desde 1931. Alfredo Binda, Fausto Coppi y Eddy Merckx lo ganaron cinco veces; a Binda le pagaron en 1930 para que no participara, pues su dominio restaba emoción. El punto más alto de cada edición se llama Cima Coppi.
  - |
    Vuelta a España. Nació en 1935 por iniciativa del diario Informaciones, y el belga Gustaaf Deloor se llevó las dos primeras ediciones. Se disputa todos los años desde 1955, y en 1995 pasó de la primavera al final del verano. El maillot de líder ha cambiado varias veces de color y es rojo desde 2010.
  answers:
  - q: ¿Quién ganó el primer Tour de Francia?
    a: |
      El vencedor de 1903 fue <<Maurice Garin||c:Luigi Ganna>>, <<en una carrera de seis etapas||u:un antiguo deshollinador, tras seis etapas>> que el diario L'Auto había puesto en marcha <<con el fin de vender más ejemplares||u:con el fin de promover la bicicleta>>.
  - q: ¿Por qué no corrió Binda el Giro de 1930?
    a: |
      Binda <<cobró por quedarse fuera||c:fue sancionado y quedó fuera||u:cobró el premio del ganador por quedarse fuera>>, ya que era tan superior que la carrera perdía interés, y es uno de los corredores que suman cinco triunfos, junto con <<Coppi y Merckx||c:Ganna y Deloor>>.
  - q: ¿De qué color es el maillot del líder de la Vuelta?
    a: |
      El líder de la Vuelta viste de <<rojo desde 2010||c:rosa desde 1931||u:rojo, por la selección de fútbol>>, después de que la prenda <<tuviera otros colores||u:fuera naranja y luego dorada>> a lo largo de una historia que comenzó en 1935.
- sources:
  - |
    Atapuerca. Sierra cercana a Burgos cuyos yacimientos quedaron al descubierto al abrirse la trinchera de un ferrocarril minero. En la Gran Dolina aparecieron en 1994 fósiles de unos 850.000 años, con marcas de canibalismo, asignados a la especie Homo antecessor. La Sima de los Huesos ha dado restos de unos 29 individuos de hace 430.000 años; sus excavadores creen que fueron depositados a propósito.
  - |
    Lucy. Esqueleto de Australopithecus afarensis, de 3,2 millones de años, hallado en Hadar, Etiopía, en 1974 por el equipo de Donald Johanson. Se conserva alrededor del 40 %. Medía poco más de un metro y caminaba erguida. Debe su nombre a una canción de los Beatles. Un estudio de 2016, discutido por otros expertos, propuso que murió al caer de un árbol.
  - |
    Hombre de Flores. Homínido de un metro de estatura descubierto en 2003 en la cueva indonesia de Liang Bua. Fabricaba útiles de piedra a pesar de su pequeño cerebro y convivió con elefantes enanos. Su talla se atribuye por lo general al aislamiento insular. Las primeras dataciones le daban 18.000 años, pero se corrigieron a más de 60.000.
  answers:
  - q: ¿Cómo se descubrió Atapuerca?
    a: |
      Los yacimientos de esta sierra burgalesa salieron a la luz <<cuando se excavó el paso para un tren minero||u:cuando una compañía inglesa excavó el paso de un tren||c:cuando el equipo de Donald Johanson exploró una cueva>>, y en uno de ellos, la Gran Dolina, se hallaron en 1994 restos de Homo antecessor de unos <<850.000||c:430.000>> años.
  - q: ¿Cómo murió Lucy?
    a: |
      <<Una investigación de 2016, que otros especialistas cuestionan, planteó||u:Una investigación de 2016, con escáneres de sus huesos, demostró||c:Una investigación de 2016, que ningún especialista cuestiona, planteó>> que esta australopiteca de hace 3,2 millones de años falleció <<por una caída desde un árbol||u:por el ataque de un cocodrilo>>.
  - q: ¿Qué antigüedad tiene el hombre de Flores?
    a: |
      Se le asignan <<más de 60.000 años, tras revisarse un cálculo inicial de 18.000||c:unos 18.000 años, tras revisarse un cálculo inicial de 60.000>>, y su baja estatura <<suele explicarse por||u:se debió a una enfermedad y a>> la vida aislada en una isla, donde <<coexistió con elefantes enanos||u:exterminó a los elefantes enanos>>.
- sources:
  - |
    Eva Perón. Nacida en Los Toldos en 1919, fue actriz de radio antes de casarse con Juan Domingo Perón en 1945. Impulsó la ley de voto femenino de 1947 y dirigió una fundación de ayuda social. En 1951 renunció a la candidatura a la vicepresidencia. Murió de cáncer en 1952. Los militares ocultaron su cadáver en Milán con un nombre falso hasta 1971.
  - |
    María Estela Martínez de Perón. Conocida como Isabel, era bailarina cuando conoció a Perón en Panamá, y fue su tercera esposa. Elegida vicepresidenta en 1973, asumió la presidencia al enviudar, en julio de 1974. Un golpe militar la derrocó el 24 de marzo de 1976. Tras cinco años detenida, se estableció en Madrid, apartada de la política.
  - |
    Alicia Moreau de Justo. Nacida en Londres en 1885, fue una de las primeras médicas argentinas. Militante socialista, fundó la Unión Feminista Nacional y redactó un proyecto de sufragio femenino que los diputados aprobaron en 1932, pero que no prosperó en el Senado. Se opuso al peronismo. En 1975 participó en la creación de la Asamblea Permanente por los Derechos Humanos.
  answers:
  - q: ¿Fue Evita vicepresidenta?
    a: |
      <<No, en 1951 declinó ser candidata a ese cargo||c:Sí, en 1951 resultó elegida para ese cargo||u:No, en 1951 los militares vetaron su candidatura>>, y al año siguiente falleció <<de cáncer||u:de un cáncer de útero>>. Quien llegó a la vicepresidencia, en 1973, fue Isabel, la tercera mujer de Perón.
  - q: ¿Dónde estuvo escondido el cuerpo de Eva Perón?
    a: |
      Los militares lo mantuvieron oculto en <<Milán||c:Madrid>> hasta <<1971||c:1976>>, <<bajo una identidad falsa||u:con la ayuda del Vaticano>>. <<n:¿Te interesa algún otro episodio de su historia?>>
  - q: ¿Quién fue Alicia Moreau de Justo?
    a: |
      Fue una socialista nacida en Londres, <<pionera entre las médicas de Argentina||u:la primera mujer médica de Argentina>>, cuyo proyecto de voto femenino <<salió adelante en Diputados en 1932 pero no en el Senado||c:salió adelante en el Senado en 1932 pero no en Diputados||u:sirvió de base a Eva Perón para redactar la ley de 1947>>.
- sources:
  - |
    Sistema métrico decimal. Nació en Francia durante la Revolución para acabar con la diversidad de medidas locales. El metro se definió como la diezmillonésima parte de la distancia del polo al ecuador, para lo cual Delambre y Méchain midieron el meridiano entre Dunkerque y Barcelona de 1792 a 1798. España lo adoptó por ley en 1849. Desde 1983, el metro se basa en la velocidad de la luz.
  - |
    Misión geodésica al Ecuador. La Academia de Ciencias de París envió en 1735 a La Condamine, Bouguer y Godin a medir un arco de meridiano cerca de Quito. Los acompañaron los marinos españoles Jorge Juan y Antonio de Ulloa. Sus datos, comparados con los de otra expedición a Laponia, confirmaron que la Tierra está achatada por los polos, como sostenía Newton.
  - |
    Calendario gregoriano. Gregorio XIII lo implantó en 1582 porque el juliano había acumulado un desfase de diez días que afectaba a la fecha de la Pascua. En España, al 4 de octubre siguió el 15. Gran Bretaña no lo aceptó hasta 1752, y Rusia, hasta 1918. Los años que cierran siglo solo son bisiestos si son divisibles por 400.
  answers:
  - q: ¿Quién midió el meridiano para definir el metro?
    a: |
      La medición corrió a cargo de <<Delambre y Méchain||c:La Condamine y Bouguer>>, que trabajaron <<en el tramo que va de Dunkerque a Barcelona||c:en un tramo situado cerca de Quito>> entre 1792 y 1798<<, en tiempos de la Revolución francesa||u:, y cometieron un error que se ocultó>>.
  - q: ¿Qué demostró la misión geodésica al Ecuador?
    a: |
      Al cotejar sus resultados con los obtenidos en Laponia se comprobó que el planeta está aplanado en <<los polos||c:el ecuador>>, <<lo que daba la razón a Newton||c:lo que quitaba la razón a Newton||u:lo que desmentía a los Cassini>>.
  - q: ¿Por qué se cambió al calendario gregoriano?
    a: |
      El papa Gregorio XIII ordenó el cambio en 1582 porque el calendario juliano llevaba diez días de desajuste, <<lo que alteraba la fecha de la Pascua||u:lo que confundía las fechas de las cosechas>>, aunque Gran Bretaña esperó hasta <<1752||c:1918>> para adoptarlo<< y Rusia tardó todavía más||u: por tratarse de un país protestante>>.
- sources:
  - |
    Secuoya roja. Conífera de la costa de California y Oregón, es el árbol más alto del mundo: el ejemplar llamado Hyperion, localizado en 2006, mide unos 116 metros. Obtiene de la niebla parte del agua que necesita. Su corteza gruesa y pobre en resina la protege del fuego. La tala ha dejado en pie solo un 5 % del bosque original.
  - |
    Árbol del Tule. Ahuehuete que crece en el atrio de la iglesia de Santa María del Tule, en Oaxaca. Su tronco, de unos catorce metros de diámetro, es el más grueso conocido. Se pensó que eran varios árboles fundidos, pero los análisis genéticos indican que es uno solo. Su edad no se conoce con exactitud; las estimaciones suelen ir de 1.400 a 2.000 años.
  - |
    Alerce patagónico. Conífera de crecimiento muy lento del sur de Chile y Argentina. En un ejemplar talado se contaron más de 3.600 anillos. Un investigador calcula que el llamado Gran Abuelo podría superar los cinco mil años, aunque su método no ha convencido a todos. Su madera, que no se pudre, se usó para tejuelas. Chile prohibió cortarlo en 1976.
  answers:
  - q: ¿Cuál es el árbol más alto del mundo?
    a: |
      El récord lo tiene Hyperion, <<una secuoya roja||c:un alerce patagónico>> de alrededor de 116 metros <<que se localizó en 2006||u:cuya ubicación se mantiene en secreto>> y que pertenece a una especie que saca de la niebla <<una parte del agua||c:la totalidad del agua>> que consume.
  - q: ¿Cuántos años tiene el árbol del Tule?
    a: |
      <<Su edad exacta se desconoce, pero se le suelen calcular entre 1.400 y 2.000 años||c:Su edad exacta se conoce por sus anillos, que suman algo más de 3.600 años>>. Las pruebas genéticas apuntan a que este ahuehuete es <<un único individuo||c:la fusión de varios>><<, con el tronco más ancho del que se tiene noticia||u:, plantado por un sacerdote del dios del viento>>.
  - q: ¿Se puede talar el alerce en Chile?
    a: |
      No, su corta está prohibida en Chile desde 1976<<, y antes su madera se aprovechaba para hacer tejuelas||u:, cuando fue declarado monumento natural del país||u:, porque las tejuelas casi acabaron con la especie>>. <<Según un investigador, el Gran Abuelo quizá pase||u:Los expertos coinciden en que el Gran Abuelo pasa>> de los cinco milenios.
