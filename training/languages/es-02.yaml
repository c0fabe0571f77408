- sources:
  - |
    En enero de 1817, el Ejército de los Andes partió de Mendoza al mando de José de San Martín. Lo formaban unos 5.000 hombres, repartidos en seis columnas para confundir a los realistas; las dos principales atravesaron la cordillera por los pasos de Los Patos y Uspallata. El 12 de febrero venció en Chacabuco. San Martín rechazó el cargo de director supremo de Chile, que recayó en Bernardo O'Higgins.
  - |
    La batalla de Maipú, el 5 de abril de 1818, afianzó la independencia chilena pocas semanas después de la derrota patriota de Cancha Rayada.
  - |
    San Martín y Bolívar se entrevistaron en Guayaquil en julio de 1822. No hubo testigos, y el contenido de la conversación sigue siendo materia de conjeturas. Poco después, San Martín renunció al gobierno del Perú. Murió en Francia en 1850.
  answers:
  - q: ¿Por qué San Martín dividió su ejército para cruzar los Andes?
    a: |
      Lo separó en seis columnas <<con el fin de despistar al enemigo||u:porque los senderos eran demasiado angostos>>. Las más importantes fueron por Uspallata y Los Patos<<||u:, esta última encabezada por él mismo>>.
  - q: ¿De qué hablaron San Martín y Bolívar en Guayaquil?
    a: |
      <<No se sabe con certeza, ya que nadie presenció la charla.||u:Discutieron si el Perú debía ser monarquía o república.>> Al poco tiempo, <<San Martín||c:Bolívar>> dejó el gobierno peruano.
  - q: ¿Quién gobernó Chile después de Chacabuco?
    a: |
      O'Higgins asumió como director supremo, <<puesto que San Martín no quiso aceptar||u:puesto que ocupó hasta abdicar en 1823>>. La independencia se consolidó al año siguiente en <<Maipú||c:Cancha Rayada>>.
- sources:
  - |
    La erupción de La Palma comenzó el 19 de septiembre de 2021 en la dorsal de Cumbre Vieja y duró 85 días, más que ninguna otra documentada en la isla. La lava cubrió unas 1.200 hectáreas, sepultó el barrio de Todoque y formó dos deltas al llegar al mar. Fueron evacuadas unas 7.000 personas. El nuevo volcán recibió el nombre de Tajogaite.
  - |
    El Teneguía entró en erupción en octubre de 1971, en el extremo sur de La Palma, y estuvo activo 24 días. Sus coladas apenas afectaron a zonas habitadas, aunque dañaron viñedos de Fuencaliente.
  - |
    El Teide, en Tenerife, es con 3.715 metros el pico más alto de España. Su parque nacional, creado en 1954, fue declarado Patrimonio de la Humanidad en 2007.
  answers:
  - q: ¿Cuánto duró la erupción de 2021?
    a: |
      Se prolongó <<85||c:24>> días, lo que la convierte en la más larga registrada en <<La Palma||u:toda Canarias>>.
  - q: ¿Qué daños causó el Tajogaite?
    a: |
      Sus coladas arrasaron cerca de 1.200 hectáreas<<||u:, muchas de ellas de plataneras,>> y enterraron Todoque. Unos 7.000 vecinos <<tuvieron que ser desalojados||u:perdieron para siempre sus viviendas>>.
  - q: ¿Fue muy destructivo el Teneguía?
    a: |
      No demasiado: <<casi no tocó áreas pobladas||c:solo sepultó el barrio de Todoque>>, si bien perjudicó a las viñas de Fuencaliente.<<||u: Un hombre murió por inhalar gases.>>
- sources:
  - |
    La penicilina fue descubierta en septiembre de 1928 por Alexander Fleming, en el hospital St. Mary de Londres, al observar que un moho impedía crecer a los estafilococos de una placa de cultivo. Fleming no consiguió purificar la sustancia. Lo lograron en Oxford, más de una década después, Howard Florey y Ernst Chain, que la ensayaron en ratones en 1940. Los tres recibieron el Nobel en 1945.
  - |
    La estreptomicina se aisló en 1943 en la Universidad Rutgers, a partir de una bacteria del suelo. Fue el primer antibiótico eficaz contra la tuberculosis. El Nobel de 1952 se concedió solo a Selman Waksman, director del laboratorio, aunque el aislamiento lo había realizado su estudiante Albert Schatz, quien lo había demandado para ser reconocido como codescubridor.
  answers:
  - q: ¿Cómo se descubrió la penicilina?
    a: |
      Fleming vio en 1928<<||u:, al volver de vacaciones,>> que un moho frenaba el crecimiento de los estafilococos de un cultivo. La purificación llegó años después, <<de la mano de Florey y Chain||c:de la mano de Waksman y Schatz>>.
  - q: ¿Cuál fue el primer antibiótico que funcionó contra la tuberculosis?
    a: |
      La estreptomicina, obtenida en 1943 de <<una bacteria que vive en el suelo||c:un moho de una placa de cultivo>><<||u: y que aún hoy se usa en casos resistentes>>.
  - q: ¿Recibió Schatz el Nobel?
    a: |
      No. El premio fue únicamente para Waksman, <<pese a que quien aisló el fármaco fue Schatz||u:porque el comité desconocía el papel de Schatz>>. Este lo había llevado a juicio para figurar como codescubridor<<||u: y obtuvo parte de las regalías>>.
- sources:
  - |
    Cafetera Brisa 300, guía rápida. Llene el depósito (1,4 litros) con agua fría. Si la luz naranja parpadea, falta agua; si permanece fija, hay que descalcificar. Para ello use ácido cítrico, nunca vinagre, y mantenga pulsado el botón de vapor cinco segundos. El ciclo dura veinte minutos. La bandeja de goteo es apta para lavavajillas; el portafiltros debe lavarse a mano. El aparato se apaga solo tras quince minutos sin uso. La garantía es de tres años y no cubre averías causadas por la cal.
  answers:
  - q: Tengo la luz naranja fija, ¿qué hago?
    a: |
      Indica que <<toca descalcificar||c:el depósito está vacío>>. Usa ácido cítrico<<||u:, unos 30 gramos por litro,>> y deja apretado el botón de vapor cinco segundos. <<n:Avísame si sigue encendida.>>
  - q: ¿Vale el vinagre para quitar la cal?
    a: |
      No, la guía lo descarta<<||u: porque estropea las juntas>>. Hay que emplear ácido cítrico, en un ciclo de <<veinte||c:quince>> minutos.
  - q: ¿Qué piezas van al lavavajillas?
    a: |
      <<n:¡Claro, te cuento!>> Puedes meter la bandeja de goteo<<||u: y el depósito de agua>>. El portafiltros <<se friega a mano||c:también puede ir dentro>>.
- sources:
  - |
    El tango nació a finales del siglo XIX en los arrabales de Buenos Aires y Montevideo, de la mezcla de tradiciones africanas, criollas y europeas. Los primeros conjuntos usaban guitarra, flauta y violín; el bandoneón, de origen alemán, se incorporó más tarde. La Unesco lo declaró patrimonio inmaterial en 2009, a propuesta conjunta de Argentina y Uruguay.
  - |
    Carlos Gardel grabó en 1917 «Mi noche triste», considerado el primer tango canción. Murió en un accidente de aviación en Medellín el 24 de junio de 1935. Su lugar de nacimiento se disputa entre Toulouse y Tacuarembó, si bien la documentación favorece a la ciudad francesa.
  - |
    Astor Piazzolla, nacido en Mar del Plata en 1921, estudió en París con Nadia Boulanger. Compuso «Adiós Nonino» en 1959, tras la muerte de su padre.
  answers:
  - q: ¿El bandoneón estuvo en el tango desde el principio?
    a: |
      No, al comienzo se tocaba con violín, flauta y <<guitarra||u:piano>>. El bandoneón, que procede de Alemania<<||u:, donde servía para la música religiosa>>, llegó después.
  - q: ¿Dónde nació Gardel?
    a: |
      Es un asunto discutido: se habla de Tacuarembó y de Toulouse, <<aunque los documentos se inclinan por Toulouse||c:aunque los documentos se inclinan por Tacuarembó>>. Falleció en Medellín en 1935, <<en un accidente aéreo||u:en plena gira latinoamericana>>.
  - q: ¿A raíz de qué escribió Piazzolla Adiós Nonino?
    a: |
      La compuso en 1959, después de perder a su <<padre||c:abuelo>><<||u:, y siempre la consideró su mejor obra>>.
- sources:
  - |
    Según el Código Civil español, la legítima de los hijos y descendientes comprende dos tercios de la herencia. Uno de ellos, la legítima estricta, se reparte a partes iguales; el otro, llamado de mejora, puede emplearse para favorecer a alguno de los hijos o descendientes. El tercio restante es de libre disposición. El cónyuge viudo no separado que concurre con hijos tiene derecho al usufructo del tercio de mejora. Solo cabe desheredar en testamento y por las causas que enumera la ley.
  - |
    Varias comunidades tienen derecho civil propio. En Cataluña, la legítima es la cuarta parte del valor de la herencia y puede pagarse en dinero. En Aragón asciende a la mitad y es colectiva, de modo que el testador puede atribuirla entera a un único descendiente.
  answers:
  - q: ¿Cuánto puedo dejarle a un amigo si tengo hijos, según el Código Civil?
    a: |
      Hasta <<un tercio||c:dos tercios>> de la herencia, el de libre disposición<<||u:, aunque pagará más impuestos que un familiar>>. El resto está reservado a tus descendientes.
  - q: ¿Qué le corresponde a la viuda si hay hijos?
    a: |
      Le corresponde <<el usufructo||c:la plena propiedad>> del tercio de mejora, <<siempre que no estuviera separada||u:además del uso de la vivienda familiar>>.
  - q: ¿Cómo es la legítima en Aragón?
    a: |
      Equivale a <<la mitad||c:una cuarta parte>> del caudal y tiene carácter colectivo, así que es posible dejársela toda a un solo descendiente<<||u:, una regla pensada para no dividir las casas agrarias>>.
- chat:
  - system: Eres el asistente de autobuses Línea Cóndor Sur.
  - user: Busca pasajes de Arequipa a Puno para el 9 de agosto.
  - call: |
      search_trips {"from": "Arequipa", "to": "Puno", "date": "2025-08-09"}
    result: |
      {"currency": "PEN", "trips": [{"departs": "07:30", "arrives": "13:45", "price": 55, "seats_left": 12, "class": "semi_cama", "refundable": false}, {"departs": "14:00", "arrives": "20:10", "price": 45, "seats_left": 0, "class": "standard", "refundable": false}, {"departs": "22:15", "arrives": "04:30+1", "price": 80, "seats_left": 3, "class": "cama", "refundable": true}]}
  answers:
  - a: |
      Hay asientos en el de las 7:30, a 55 soles<<||u: con desayuno>>, y en el de las 22:15, a 80. El de las 14:00 <<está agotado||c:aún tiene tres lugares>>. <<n:¿Le reservo alguno?>>
  - q: Somos cuatro, de Arequipa a Puno el 9 de agosto. ¿Podemos ir de noche?
    a: |
      <<n:Lo siento mucho.>> En el nocturno quedan solo tres asientos. Sí caben en el de las 7:30, por <<220||c:180>> soles en total<<||u:, y pueden sentarse juntos>>.
  - q: ¿Hay algún pasaje reembolsable de Arequipa a Puno el 9 de agosto?
    a: |
      Solo el de las <<22:15||c:7:30>>, en servicio cama, que cuesta 80 soles <<y llega a las 4:30 del día siguiente||u:y puede anularse hasta seis horas antes>>.
- sources:
  - |
    El lince ibérico llegó a contar con menos de cien ejemplares en 2002, repartidos entre Doñana y la sierra de Andújar. Su declive se debió a la caza, a la pérdida de hábitat y a las enfermedades del conejo, que constituye cerca del 90 % de su dieta. Gracias a la cría en cautividad y a las reintroducciones, el censo de 2023 superó los 2.000 individuos en España y Portugal. En 2024, la UICN lo pasó de «en peligro» a «vulnerable». Los atropellos son hoy la primera causa de muerte no natural.
  - |
    El lince boreal, que habita desde Escandinavia hasta Siberia, pesa aproximadamente el doble que el ibérico. Caza sobre todo corzos y otros ungulados pequeños. Ha sido reintroducido en Suiza y Eslovenia.
  answers:
  - q: ¿Sigue en peligro el lince ibérico?
    a: |
      Desde 2024 la UICN lo clasifica como <<vulnerable||c:en peligro crítico>>. Ha pasado de menos de un centenar de animales a más de 2.000, <<merced a la cría en cautividad y las reintroducciones||u:por lo que su supervivencia ya está garantizada>>.
  - q: ¿Qué come el lince ibérico?
    a: |
      Sobre todo <<conejos||c:corzos>>, que suponen unas nueve décimas partes de su alimentación<<||u:; el resto son perdices y roedores>>.
  - q: ¿Por qué estuvo a punto de extinguirse?
    a: |
      Por la caza, la destrucción de su hábitat y las enfermedades de su presa principal<<||u:, como la mixomatosis>>. En 2002 solo quedaba en Doñana y <<Andújar||c:el sur de Portugal>>.
- sources:
  - |
    Machu Picchu se levantó a mediados del siglo XV, a 2.430 metros de altitud, sobre el valle del Urubamba. La mayoría de los arqueólogos cree que fue una residencia del inca Pachacútec. El estadounidense Hiram Bingham la dio a conocer al mundo en 1911, guiado por campesinos de la zona, aunque el agricultor Agustín Lizárraga ya había dejado su nombre en un muro en 1902. Es Patrimonio de la Humanidad desde 1983.
  - |
    Choquequirao, a unos 3.050 metros sobre el cañón del Apurímac, suele describirse como su «hermana sagrada». Solo se llega a pie, tras unos dos días de marcha, y se calcula que se ha despejado alrededor de un tercio del conjunto. Destacan sus andenes decorados con figuras de llamas en piedra blanca.
  answers:
  - q: ¿Para qué servía Machu Picchu?
    a: |
      <<La opinión mayoritaria es que fue||u:Se ha probado de forma definitiva que fue>> una residencia de Pachacútec, construida hacia la mitad del siglo XV<<||u: y abandonada con la llegada de los españoles>>.
  - q: ¿Fue Bingham el primero en llegar?
    a: |
      No. Lizárraga había escrito su nombre en una pared <<nueve||c:dos>> años antes, y el propio Bingham llegó en 1911 <<con guías campesinos del lugar||u:mientras buscaba Vilcabamba>>.
  - q: ¿Cómo se llega a Choquequirao?
    a: |
      Únicamente caminando, en una travesía de unos dos días<<||u: desde el pueblo de Cachora>>. Está a <<mayor||c:menor>> altitud que Machu Picchu.
- sources:
  - |
    Acta de la comunidad de propietarios de la calle Olivar, 14. Asisten 18 de los 24 propietarios. Se aprueba, por 14 votos contra 4, sustituir el ascensor con el presupuesto de Elevalia (43.200 euros), frente al de Ascensores Duero (39.000), que no incluía la obra civil. Se financiará con una derrama de 150 euros por vivienda durante doce meses, a partir de mayo. La pintura de la fachada se pospone a la próxima junta. Es elegida presidenta Carmen Lodeiro, en sustitución de Andrés Pino.
  answers:
  - q: ¿Qué se decidió sobre el ascensor?
    a: |
      Se acordó cambiarlo, <<con catorce votos a favor||c:por unanimidad>>, y encargarlo a Elevalia por 43.200 euros.<<||u: Los trabajos durarán unas seis semanas.>>
  - q: ¿Cuánto me toca pagar?
    a: |
      Son 150 euros al mes desde mayo, <<1.800||c:3.600>> en total por vivienda<<||u:, que se cargarán junto con la cuota ordinaria>>. <<n:Espero que te sirva.>>
  - q: ¿Van a pintar la fachada? ¿Y quién preside ahora?
    a: |
      El tema se dejó para la siguiente junta<<||u: por falta de fondos>>. La presidencia pasa a <<Carmen Lodeiro||c:Andrés Pino>>.
- sources:
  - |
    La fotosíntesis tiene lugar en los cloroplastos y consta de dos fases. En la luminosa, que ocurre en las membranas de los tilacoides, la energía de la luz rompe moléculas de agua, se libera oxígeno y se generan ATP y NADPH. En el ciclo de Calvin, que se desarrolla en el estroma, la enzima rubisco fija el dióxido de carbono y se sintetizan azúcares. La clorofila absorbe principalmente luz roja y azul.
  - |
    Las plantas CAM, como los cactus y la piña, abren los estomas de noche y almacenan el dióxido de carbono en forma de ácido málico, lo que reduce la pérdida de agua. Las plantas C4, entre ellas el maíz y la caña de azúcar, concentran ese gas en células especializadas y suelen rendir más en climas cálidos.
  answers:
  - q: ¿De dónde sale el oxígeno de la fotosíntesis?
    a: |
      Procede de la ruptura <<del agua||c:del dióxido de carbono>> durante la fase luminosa, <<que transcurre en los tilacoides||c:que transcurre en el estroma>>.
  - q: ¿Cómo ahorran agua los cactus?
    a: |
      Abren sus estomas por la noche y guardan el CO₂ como ácido málico<<||u: en las vacuolas>>. Es la misma estrategia que sigue <<la piña||u:el agave>>.
  - q: ¿Qué ventaja tienen las plantas C4?
    a: |
      Acumulan el dióxido de carbono en células especiales y <<por lo general son más productivas donde hace calor||u:así necesitan mucho menos nitrógeno para crecer>>. El maíz y la caña son dos ejemplos<<||u:, al igual que el sorgo>>.
- sources:
  - |
    Los Juegos Olímpicos de México se celebraron en octubre de 1968 y fueron los primeros organizados en América Latina. La atleta Enriqueta Basilio se convirtió en la primera mujer en encender el pebetero. Bob Beamon saltó 8,90 metros en longitud, récord mundial que duró hasta 1991, y Dick Fosbury ganó la altura saltando de espaldas. El país anfitrión obtuvo nueve medallas, tres de cada metal.
  - |
    En Barcelona 1992, el arquero paralímpico Antonio Rebollo lanzó una flecha en llamas para encender el pebetero. España logró 22 medallas, trece de ellas de oro, entre las que figura la de Fermín Cacho en los 1.500 metros. Sudáfrica volvió a competir después de 32 años, y la selección estadounidense de baloncesto acudió por primera vez con jugadores de la NBA.
  answers:
  - q: ¿Cuántas medallas ganó México en 1968?
    a: |
      Consiguió <<nueve||c:trece>>: tres de oro, tres de plata y tres de bronce<<||u:, su mejor cosecha olímpica hasta hoy>>.
  - q: ¿Qué hizo Bob Beamon?
    a: |
      Batió la plusmarca mundial de salto de <<longitud||c:altura>> con 8,90 metros<<||u:, favorecido por la altitud de la ciudad>>. Nadie la superó hasta 1991.
  - q: ¿Qué novedades hubo en Barcelona 92?
    a: |
      Estados Unidos llevó por primera vez a baloncestistas de la NBA<<||u:, como Michael Jordan>>, y Sudáfrica regresó <<tras 32 años de ausencia||u:gracias al fin del apartheid>>.
- sources:
  - |
    El Banco Central de la República de Maravia mantuvo el jueves su tasa de referencia en el 6,25 %, por cuatro votos contra uno. La consejera Lucía Amenábar prefería un recorte de un cuarto de punto. La inflación interanual bajó en abril al 4,8 %, desde el 5,3 % de marzo, pero sigue por encima de la meta del 3 %. El comunicado indica que podría haber rebajas en el segundo semestre si la tendencia se mantiene.
  - |
    El instituto de estadística informó de que la economía creció un 1,9 % en el primer trimestre, impulsada por la minería y el turismo, mientras que la construcción retrocedió un 2,4 %. El desempleo se situó en el 7,1 %, sin cambios respecto al trimestre anterior.
  answers:
  - q: ¿Van a bajar las tasas en Maravia?
    a: |
      Por ahora siguen en el 6,25 %. El banco <<deja abierta la posibilidad de recortarlas||u:tiene ya decidido recortarlas>> en la segunda mitad del año<<, si la inflación continúa cediendo||c:, haga lo que haga la inflación>>.
  - q: ¿Fue unánime la decisión?
    a: |
      No, Lucía Amenábar se inclinaba por <<bajar||c:subir>> la tasa 0,25 puntos<<||u: para reactivar la construcción>>.
  - q: ¿Cómo va la economía?
    a: |
      Avanzó un 1,9 % en el primer trimestre gracias al turismo y la minería, aunque la construcción cayó<<||u: por el encarecimiento del crédito>>. El desempleo <<se mantuvo en||c:descendió hasta>> el 7,1 %.
- sources:
  - |
    Polideportivo Las Acacias: tarifas

    | Abono | Cuota mensual | Piscina | Clases dirigidas | Horario |
    |---|---|---|---|---|
    | Mañanas | 22 € | Sí | No | Lunes a viernes, 7-14 h |
    | General | 36 € | Sí | Sí | Completo |
    | Joven (hasta 25 años) | 19 € | No | Sí | Completo |

    Matrícula: 20 €, gratuita en septiembre. Las bajas se comunican antes del día 20 del mes anterior. El pádel se paga aparte, a 8 € la hora.
  answers:
  - q: Tengo 22 años y quiero nadar por las tardes. ¿Qué abono cojo?
    a: |
      <<n:¡Hola!>> Necesitas el <<General, de 36 €||c:Joven, de 19 €>> al mes, que incluye piscina en horario completo <<y clases dirigidas||u:y acceso a la sauna>>.
  - q: ¿Cuánto pago el primer mes si me apunto al de mañanas en marzo?
    a: |
      Serían <<42||c:22>> €, contando la matrícula. Podrás ir entre semana de 7 a 14 h<<||u:, salvo festivos>>.
  - q: ¿El pádel entra en la cuota?
    a: |
      No, se abona por separado: 8 € la hora<<||u:, con palas incluidas||u:, previa reserva en la aplicación>>. <<n:¿Te ayudo con algo más?>>
- sources:
  - |
    Sor Juana Inés de la Cruz nació en San Miguel Nepantla, en 1648 o en 1651, según las fuentes. Aprendió a leer a los tres años y fue dama de la virreina Leonor Carreto. Tras una breve estancia con las carmelitas, profesó en 1669 en el convento de San Jerónimo. Escribió el poema «Primero sueño» y la «Respuesta a sor Filotea» (1691), donde defiende el derecho de las mujeres al estudio. Murió en 1695 durante una epidemia.
  - |
    Santa Teresa de Jesús (1515-1582) reformó la orden del Carmelo y fundó en Ávila, en 1562, el convento de San José, primero de diecisiete. Es autora del «Libro de la vida» y de «Las moradas». En 1970 fue proclamada doctora de la Iglesia.
  answers:
  - q: ¿En qué año nació sor Juana?
    a: |
      <<Las fuentes no coinciden: en 1648 o en 1651||c:Todas las fuentes coinciden en que fue en 1651>>, en San Miguel Nepantla<<||u:, en la hacienda de su abuelo>>.
  - q: ¿Qué defiende la Respuesta a sor Filotea?
    a: |
      En ese escrito de 1691, sor Juana reivindica que las mujeres puedan <<estudiar||u:ocupar cargos públicos>><<||u:, en réplica al obispo de Puebla>>.
  - q: ¿Fue carmelita sor Juana, como santa Teresa?
    a: |
      Estuvo poco tiempo con las carmelitas<<||u:, cuya regla le resultó demasiado dura>>, y en 1669 profesó en <<San Jerónimo||c:San José>>. Teresa, en cambio, fue la reformadora de esa orden.
- sources:
  - |
    El Salto Ángel, en el parque nacional Canaima (Venezuela), es la cascada más alta del mundo, con 979 metros, de los cuales 807 son de caída ininterrumpida. Se precipita desde el Auyantepuy. Debe su nombre al aviador estadounidense Jimmie Angel, que lo sobrevoló en 1933. En lengua pemón se lo llama Kerepakupai Vená.
  - |
    Las cataratas del Iguazú, en la frontera entre Argentina y Brasil, reúnen unos 275 saltos a lo largo de 2,7 kilómetros. El mayor, la Garganta del Diablo, mide unos 80 metros. Cerca del 80 % de los saltos queda del lado argentino. El primer europeo que las describió fue Álvar Núñez Cabeza de Vaca, en 1542, cuando viajaba hacia Asunción. Su nombre significa «agua grande» en guaraní.
  answers:
  - q: ¿Por qué se llama Salto Ángel?
    a: |
      Por Jimmie Angel, un piloto de Estados Unidos que voló sobre él en 1933<<||u: en busca de oro>>. Su nombre en <<pemón||c:guaraní>> es Kerepakupai Vená.
  - q: ¿Qué país tiene más saltos en Iguazú?
    a: |
      <<Argentina||c:Brasil>>, con unas cuatro quintas partes de los aproximadamente 275 saltos<<||u:, aunque las mejores vistas están en la otra orilla>>.
  - q: ¿Cuánto mide la cascada más alta del mundo?
    a: |
      El Salto Ángel alcanza <<979||c:807>> metros en total, <<unas doce veces la altura de la Garganta del Diablo||u:tanto que el agua se evapora antes de tocar el suelo>>.
- chat:
  - system: Eres el asistente de la eléctrica Luz del Páramo.
  - user: ¿Por qué ha subido tanto mi factura?
  - call: |
      get_bills {"last": 2}
    result: |
      {"bills": [{"month": "2025-01", "kwh": 410, "total_eur": 98.6, "reading": "actual", "status": "unpaid", "due": "2025-02-15"}, {"month": "2024-12", "kwh": 260, "total_eur": 67.1, "reading": "estimated", "status": "paid"}], "tariff_changed": false}
  answers:
  - a: |
      <<n:Entiendo que le sorprenda.>> En enero se facturaron 410 kWh, frente a 260 en diciembre<<||u:, debido al uso de la calefacción>>. Su tarifa <<no ha cambiado||c:también ha subido>>.
  - q: ¿Tengo algo pendiente de pago?
    a: |
      Sí, la factura de enero, de <<98,60||c:67,10>> €, que vence el 15 de febrero. <<La de diciembre está pagada.||u:Después se aplica un recargo.>>
  - q: ¿Las lecturas son reales?
    a: |
      <<La de enero es real y la de diciembre fue estimada||c:La de diciembre es real y la de enero fue estimada>><<||u: porque no se pudo acceder al contador>>. <<n:¿Desea revisar algún otro dato?>>
- sources:
  - |
    La Mezquita de Córdoba comenzó a construirse hacia 785 por orden de Abderramán I, con columnas reaprovechadas de edificios romanos y visigodos. Alhakén II le añadió en el siglo X el mihrab, decorado con mosaicos por artesanos bizantinos. La última y mayor ampliación, la de Almanzor, se hizo hacia el este, porque el río impedía seguir hacia el sur. Fue consagrada catedral en 1236, tras la conquista de la ciudad por Fernando III.
  - |
    Medina Azahara, a unos ocho kilómetros de Córdoba, fue la ciudad palatina que Abderramán III mandó levantar en 936. Una leyenda atribuye su nombre a una favorita del califa. Fue saqueada hacia 1010, durante la guerra civil que acabó con el califato, y empezó a excavarse en 1911.
  answers:
  - q: ¿Quién mandó construir la Mezquita de Córdoba?
    a: |
      <<Abderramán I||c:Abderramán III>>, alrededor de 785<<||u:, sobre la basílica de San Vicente>>. Se reutilizaron columnas romanas y visigodas.
  - q: ¿Por qué Almanzor amplió la mezquita hacia el este?
    a: |
      Porque por el sur <<el río no dejaba continuar||u:se alzaba el alcázar del califa>>. Fue la ampliación <<más extensa||c:más pequeña>> y la última.
  - q: ¿De dónde viene el nombre de Medina Azahara?
    a: |
      <<Según una leyenda, de||u:Está documentado que viene de>> una favorita de Abderramán III, el califa que ordenó edificarla en 936<<||u: para competir con los fatimíes>>.
- sources:
  - |
    La enfermedad celíaca es un trastorno autoinmunitario en el que el gluten, presente en el trigo, la cebada y el centeno, daña la mucosa del intestino delgado. Afecta a cerca del 1 % de la población. El diagnóstico se basa en la detección de anticuerpos y, en los adultos, suele confirmarse con una biopsia; no debe retirarse el gluten antes de las pruebas, pues podrían salir falsamente negativas. El único tratamiento es una dieta estricta de por vida.
  - |
    La intolerancia a la lactosa se debe a un déficit de la enzima lactasa. Provoca gases y diarrea, pero no lesiona el intestino. Se diagnostica con una prueba de hidrógeno en el aliento. Muchos afectados toleran pequeñas cantidades de leche, así como el yogur y los quesos curados.
  answers:
  - q: Creo que soy celíaca. ¿Dejo ya el gluten?
    a: |
      No antes de hacerte las pruebas, porque podrían dar un falso <<negativo||c:positivo>>. Se buscan anticuerpos y, en adultos, <<lo habitual es confirmar con biopsia||u:se añade siempre un estudio genético>>.
  - q: ¿Qué cereales tienen gluten?
    a: |
      El texto menciona el trigo, el centeno y la cebada<<||u:, además de la espelta>>. Quien es celíaco debe evitarlos <<toda la vida||c:hasta que remitan los síntomas>>.
  - q: ¿Puede tomar queso un intolerante a la lactosa?
    a: |
      <<Muchos||u:Todos>> toleran los quesos curados y el yogur<<||u:, ya que la fermentación elimina casi toda la lactosa>>.
- sources:
  - |
    Notas de la versión 4.2 de Cuentaclara. Novedades: exportación de facturas a CSV en todos los planes; conciliación bancaria automática, solo en el plan Empresa. Correcciones: se arregla el redondeo del IVA en las facturas rectificativas. Problemas conocidos: en Safari, la vista previa del PDF puede aparecer en blanco; mientras tanto, descargue el archivo. La API v1 dejará de funcionar el 30 de noviembre. La aplicación móvil pasa a requerir Android 11 o posterior.
  answers:
  - q: ¿Qué trae la 4.2?
    a: |
      <<n:Te lo resumo:>>
      - Exportación de facturas a CSV<<||u: y Excel>>.
      - Conciliación bancaria automática <<para el plan Empresa||c:para todos los planes>>.
      - Corrección del redondeo del IVA en las rectificativas.
  - q: La vista previa me sale en blanco en Safari.
    a: |
      <<n:Disculpa las molestias.>> Es un fallo conocido<<||u: que se corregirá en la 4.3>>. De momento, la solución es <<descargar el PDF||u:borrar la caché del navegador>>.
  - q: ¿Hasta cuándo puedo usar la API v1?
    a: |
      Dejará de estar operativa el 30 de <<noviembre||c:septiembre>>.<<||u: Tus claves actuales seguirán sirviendo en la v2.>>
- sources:
  - |
    La Revolución mexicana empezó el 20 de noviembre de 1910, fecha fijada por Francisco I. Madero en el Plan de San Luis para alzarse contra Porfirio Díaz. Díaz renunció en mayo de 1911 y se exilió en Francia. Madero, elegido presidente, fue derrocado y asesinado en febrero de 1913 tras el golpe de Victoriano Huerta.
  - |
    Emiliano Zapata proclamó el Plan de Ayala en noviembre de 1911. En él desconocía a Madero, a quien acusaba de incumplir sus promesas, y exigía la devolución de las tierras a los pueblos. Murió en una emboscada en la hacienda de Chinameca en 1919.
  - |
    Venustiano Carranza se levantó contra Huerta con el Plan de Guadalupe, en marzo de 1913. Bajo su mando se promulgó en Querétaro la Constitución de 1917.
  answers:
  - q: ¿Qué pedía el Plan de Ayala?
    a: |
      Reclamaba que se restituyeran las tierras a los pueblos y retiraba el reconocimiento a <<Madero||c:Huerta>>, <<al que Zapata reprochaba no cumplir lo prometido||u:a la vez que nombraba jefe a Pascual Orozco>>.
  - q: ¿Qué fue de Porfirio Díaz?
    a: |
      Dejó el poder en mayo de 1911 y partió al exilio en Francia<<||u:, donde murió cuatro años después>>, unos seis meses después de que estallara el alzamiento convocado por <<Madero||c:Carranza>>.
  - q: ¿Cómo murió Zapata?
    a: |
      Cayó en una emboscada en Chinameca, en <<1919||c:1913>><<||u:, ordenada por Carranza>>.
- sources:
  - |
    El cráter de Chicxulub, enterrado bajo la península de Yucatán, mide unos 180 kilómetros de diámetro. Se formó hace 66 millones de años por el choque de un asteroide de unos diez kilómetros. Lo identificaron a finales de los setenta los geofísicos Antonio Camargo y Glen Penfield, mientras buscaban petróleo. En superficie, un anillo de cenotes marca parte de su borde.
  - |
    En 1980, Luis y Walter Alvarez propusieron que un impacto había causado la extinción de finales del Cretácico, tras hallar una capa rica en iridio, metal escaso en la corteza terrestre. Desaparecieron cerca de tres cuartas partes de las especies, incluidos todos los dinosaurios salvo las aves. Algunos geólogos sostienen que también pudieron contribuir las erupciones del Decán, en la India.
  answers:
  - q: ¿Quién encontró el cráter de Chicxulub?
    a: |
      <<Antonio Camargo y Glen Penfield||c:Luis y Walter Alvarez>>, a fines de los años setenta, durante unas prospecciones petroleras<<||u: para Pemex>>.
  - q: ¿Se puede ver el cráter?
    a: |
      Está sepultado<<||u: bajo un kilómetro de caliza>>, pero un anillo de cenotes delata parte de su contorno. Tiene unos <<180||c:diez>> km de diámetro.
  - q: ¿Fue el asteroide la única causa de la extinción?
    a: |
      No necesariamente: <<hay geólogos que creen posible||u:hoy todos los geólogos dan por hecho>> que influyera el vulcanismo del Decán. Se perdió en torno al 75 % de las especies, <<aunque las aves sobrevivieron||u:en apenas unos pocos años>>.
- sources:
  - |
    «Roma», de Alfonso Cuarón, se estrenó en 2018 y ganó el León de Oro en Venecia. Rodada en blanco y negro, sigue a Cleo, empleada doméstica de una familia de la capital mexicana a comienzos de los setenta. La interpreta Yalitza Aparicio, que nunca había actuado. Obtuvo tres Óscar de diez candidaturas: dirección, fotografía y película de habla no inglesa.
  - |
    «Roma» es también el título de una película argentina de 2004, dirigida por Adolfo Aristarain, en la que un escritor afincado en España dicta sus memorias y evoca a su madre. La protagonizan Juan Diego Botto, Susú Pecoraro y José Sacristán.
  - |
    «El laberinto del fauno» (2006), de Guillermo del Toro, ambientada en la España de 1944, recibió los Óscar de fotografía, dirección artística y maquillaje.
  answers:
  - q: ¿Qué Óscar ganó Roma?
    a: |
      La cinta de Cuarón se llevó tres de los diez a los que optaba: <<dirección||c:maquillaje>>, fotografía y filme de habla no inglesa<<||u:, el primero para México en esa categoría>>.
  - q: ¿Quién hace de Cleo?
    a: |
      <<Yalitza Aparicio||c:Susú Pecoraro>>, <<que no tenía experiencia como actriz||u:que había estudiado para maestra>>.
  - q: ¿De qué va la Roma de Aristarain?
    a: |
      Trata de un escritor que vive en España y, al dictar sus memorias, recuerda a su madre<<||u: y su juventud en Buenos Aires>>. Es una producción argentina de <<2004||c:2006>>.
- sources:
  - |
    Circular del Colegio Río Claro. La salida de quinto grado al Museo de Ciencias será el viernes 16 de mayo. El bus parte a las 8:15 y regresa a las 15:30. El costo es de 28.000 pesos e incluye transporte y entrada; el almuerzo debe traerse de casa. La autorización firmada se entrega a la directora de grupo a más tardar el lunes 12. Los alumnos irán con uniforme de educación física. Quienes no asistan tendrán clase normal con cuarto grado. No se permiten celulares.
  answers:
  - q: ¿Tengo que mandarle almuerzo a mi hijo?
    a: |
      <<Sí, debe llevarlo de casa||c:No, lo ofrece el colegio>>; los 28.000 pesos cubren la entrada y el transporte<<||u:, además del seguro>>. <<n:¡Que disfrute la salida!>>
  - q: ¿Hasta cuándo hay plazo para la autorización?
    a: |
      Hasta el <<lunes 12||c:viernes 16>> de mayo. Se le entrega firmada a la directora de grupo<<||u:, con copia del documento de identidad>>.
  - q: ¿Y si no va?
    a: |
      <<n:No se preocupe.>> Ese día tendrá clase con los de cuarto<<||u: y hará un taller sobre el museo||u:, sin que afecte a sus notas>>.
- sources:
  - |
    El euskera es una lengua aislada: no se le ha demostrado parentesco con ninguna otra familia. Se habla en el País Vasco, en parte de Navarra y en el suroeste de Francia. El primer libro impreso en esta lengua, obra de Bernat Etxepare, apareció en Burdeos en 1545. La variedad estándar, el batua, empezó a fijarse en 1968 en el congreso de Aránzazu, sobre la base de los dialectos centrales.
  - |
    El gallego es una lengua romance que comparte origen medieval con el portugués. En el siglo XIII fue vehículo de una rica lírica, a la que pertenecen las «Cantigas de Santa María», de Alfonso X. Tras los llamados Siglos Oscuros, la publicación de «Cantares gallegos», de Rosalía de Castro, en 1863, marcó su renacimiento literario.
  answers:
  - q: ¿Con qué lenguas está emparentado el euskera?
    a: |
      <<No se ha probado su parentesco con ninguna||c:Se ha probado su parentesco con el portugués>>, y por eso se considera una lengua aislada<<||u:, la más antigua de Europa>>.
  - q: ¿Qué es el batua?
    a: |
      Es el euskera estándar, que comenzó a definirse en <<Aránzazu||c:Burdeos>> en 1968 <<a partir de las hablas centrales||u:bajo la dirección de Koldo Mitxelena>>.
  - q: ¿Por qué es importante Cantares gallegos?
    a: |
      Porque con ese libro de Rosalía de Castro, de 1863, <<resurgió la literatura en gallego tras los Siglos Oscuros||u:el gallego empezó a enseñarse en las escuelas de Galicia>>.<<||u: El Día de las Letras Gallegas conmemora su publicación.>>
