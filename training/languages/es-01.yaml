- sources:
  - |
    La batalla de Bailén se libró el 19 de julio de 1808 en la provincia de Jaén. El ejército de Andalucía, a las órdenes del general Castaños, derrotó a las tropas francesas de Dupont, que se retiraban tras haber saqueado Córdoba. Unos 17.000 soldados quedaron incluidos en la capitulación, y muchos acabaron confinados en la isla de Cabrera. Al conocer la noticia, José I abandonó Madrid.
  - |
    En la batalla de los Arapiles, el 22 de julio de 1812, un ejército de británicos, portugueses y españoles mandado por Wellington venció al mariscal Marmont al sur de Salamanca. Marmont resultó herido al comienzo del combate. La victoria permitió a los aliados entrar en Madrid en agosto, aunque tuvieron que evacuar la capital ese mismo otoño.
  answers:
  - q: ¿Quién ganó la batalla de Bailén?
    a: |
      La ganó el ejército de Andalucía, dirigido por <<Castaños||c:Wellington>>, que se impuso a los franceses de Dupont <<cuando se replegaban después del saqueo de Córdoba||u:cuando estaban agotados por el calor y la falta de agua>>.
  - q: ¿Qué fue de los soldados franceses que se rindieron en Bailén?
    a: |
      Según el texto, <<muchos de ellos terminaron recluidos||c:ninguno de ellos llegó a ser recluido>> en Cabrera<<||u:, donde la mayoría murió de hambre>>. No se indica cuánto tiempo permanecieron allí.
  - q: qué consecuencias tuvo la batalla de los arapiles
    a: |
      El triunfo abrió a los aliados las puertas de Madrid en agosto de <<1812||c:1808>>, <<si bien en otoño se vieron obligados a dejar la ciudad||u:y además obligó a los franceses a levantar el sitio de Cádiz>>.
- sources:
  - |
    El lago Titicaca se extiende por el altiplano andino, entre Perú y Bolivia, a unos 3.810 metros de altitud. Ocupa alrededor de 8.300 kilómetros cuadrados y alcanza 281 metros de profundidad. Recibe más de veinticinco ríos, de los que el Ramis es el más caudaloso. Cerca del 90 % del agua que pierde se va por evaporación; el resto sale por el río Desaguadero.
  - |
    El Poopó es un lago salado del departamento boliviano de Oruro, situado a 3.686 metros. Su principal aporte es el Desaguadero. Rara vez supera los tres metros de profundidad y a finales de 2015 quedó prácticamente seco, aunque las lluvias posteriores lo recuperaron en parte. Los investigadores apuntan a la sequía y al desvío de aguas para riego como causas probables.
  answers:
  - q: ¿Qué relación hay entre el Titicaca y el Poopó?
    a: |
      Los une el río <<Desaguadero||c:Ramis>>, que <<sale del Titicaca y es la principal fuente de agua del Poopó||c:sale del Poopó y es la principal fuente de agua del Titicaca>>.
  - q: ¿A qué altura está el Titicaca?
    a: |
      Se encuentra a unos <<3.810||c:3.686>> metros sobre el nivel del mar, <<en el altiplano que comparten Perú y Bolivia||u:lo que lo convierte en el lago navegable más alto del mundo>>.
  - q: ¿Por qué se secó el lago Poopó?
    a: |
      <<Se cree que influyeron||u:Está demostrado que los únicos responsables fueron>> la sequía y el uso del agua para <<el regadío||u:la minería del estaño>>. Después de 2015, las lluvias lo recuperaron parcialmente.
- sources:
  - |
    La metformina es un fármaco oral que se emplea como primera opción en la diabetes tipo 2. Actúa sobre todo reduciendo la producción de glucosa en el hígado y no estimula la secreción de insulina, por lo que rara vez causa hipoglucemia cuando se toma sola. Sus efectos adversos más habituales son la diarrea y las náuseas. El uso prolongado puede disminuir los niveles de vitamina B12. Está contraindicada en la insuficiencia renal grave.
  - |
    Las sulfonilureas, como la gliclazida y la glimepirida, hacen que el páncreas libere más insulina. Son baratas y eficaces, pero se asocian a aumento de peso y a episodios de hipoglucemia, especialmente en personas mayores o en quienes se saltan comidas.
  answers:
  - q: ¿Cómo actúa la metformina?
    a: |
      Principalmente hace que <<el hígado fabrique menos glucosa||c:el páncreas libere más insulina>><<||u: y retrasa su absorción en el intestino>>. Se administra por boca y es el tratamiento de elección en la diabetes tipo 2.
  - q: ¿Qué efectos secundarios tiene la metformina?
    a: |
      Los más frecuentes son las náuseas y la diarrea<<||u:, que suelen remitir en un par de semanas>>. A largo plazo también puede bajar la vitamina B12, <<según recoge el texto||u:por lo que se recomienda un análisis anual>>.
  - q: ¿Cuál da más bajadas de azúcar, la gliclazida o la metformina?
    a: |
      La gliclazida, ya que las sulfonilureas se relacionan con hipoglucemias, sobre todo en <<ancianos o si se omiten comidas||u:deportistas o si se bebe alcohol>>. La metformina <<pocas veces las provoca si se usa sola||c:no las provoca en ningún caso>>.
- sources:
  - |
    La primera Copa Mundial de Fútbol se disputó en Uruguay en julio de 1930, con trece selecciones y sin fase de clasificación. Solo cuatro eran europeas: Francia, Bélgica, Rumanía y Yugoslavia. Todos los partidos se jugaron en Montevideo. En la final, los locales vencieron 4-2 a Argentina, que ganaba 2-1 al descanso. El argentino Guillermo Stábile fue el máximo goleador, con ocho tantos.
  - |
    El Mundial de 1950, celebrado en Brasil, se decidió mediante una liguilla de cuatro equipos. En el último encuentro, a los anfitriones les bastaba el empate, pero Uruguay remontó en Maracaná y ganó 2-1 con goles de Schiaffino y Ghiggia. El brasileño Ademir encabezó la tabla de goleadores del torneo.
  answers:
  - q: ¿Cómo quedó la final del Mundial de 1930?
    a: |
      Uruguay se impuso a <<Argentina||c:Brasil>> por 4-2 <<después de irse al descanso por detrás en el marcador||u:ante casi setenta mil espectadores en el estadio Centenario>>.
  - q: ¿Por qué fueron tan pocos equipos europeos al primer Mundial?
    a: |
      <<Los pasajes no explican el motivo.||u:El largo viaje en barco desanimó a la mayoría.>> De las trece selecciones, solo acudieron desde Europa Francia, Bélgica, Yugoslavia y <<Rumanía||c:Italia>>.
  - q: ¿Quién marcó para Uruguay en Maracaná en 1950?
    a: |
      Marcaron Schiaffino y <<Ghiggia||c:Ademir>><<||u:, este último a once minutos del final>>. Con ese 2-1 dieron la vuelta a un partido en el que a Brasil le valía empatar.
- sources:
  - |
    «Cien años de soledad», del colombiano Gabriel García Márquez, fue publicada en Buenos Aires por la editorial Sudamericana en 1967, con una tirada inicial de ocho mil ejemplares. El autor la escribió en Ciudad de México a lo largo de dieciocho meses. Narra la historia de siete generaciones de la familia Buendía en el pueblo ficticio de Macondo.
  - |
    «El laberinto de la soledad» es un ensayo de Octavio Paz aparecido en 1950, en el que se examina la identidad del mexicano a través de sus fiestas, sus máscaras y su historia. Paz lo redactó en buena parte en París, donde trabajaba como diplomático.
  - |
    García Márquez recibió el Nobel de Literatura en 1982; Paz lo obtuvo en 1990, nueve años después de ganar el Cervantes.
  answers:
  - q: ¿Dónde se escribió Cien años de soledad?
    a: |
      García Márquez la redactó en <<la capital mexicana||c:la capital argentina>> durante año y medio, <<y salió a la venta en 1967||u:mientras su familia acumulaba deudas>>.
  - q: ¿De qué trata El laberinto de la soledad?
    a: |
      Es <<un ensayo||c:una novela>> en el que Octavio Paz indaga en qué significa ser mexicano, fijándose en <<las celebraciones, las máscaras y el pasado del país||u:la figura del pachuco y el mito de la Malinche>>.
  - q: ¿Quién ganó antes el Nobel, Paz o García Márquez?
    a: |
      García Márquez, que lo recibió en 1982<<||u: y fue el primer colombiano en lograrlo>>. A Paz se lo concedieron ocho años más tarde, <<cuando ya tenía el Cervantes||u:sobre todo por su obra poética>>.
- sources:
  - |
    Política de teletrabajo de Aldaba Ingeniería. Quienes hayan superado el periodo de prueba pueden trabajar a distancia hasta tres días por semana. Los martes la presencia en la oficina es obligatoria. La empresa abona 35 euros mensuales por gastos a quienes teletrabajen al menos dos días semanales y facilita un portátil y un monitor.

    Trabajar desde el extranjero requiere autorización de Recursos Humanos, pedida con un mes de antelación, y no puede superar los veinte días laborables al año.
  answers:
  - q: ¿Cuántos días puedo trabajar desde casa?
    a: |
      <<n:¡Buena pregunta!>> Hasta tres por semana, <<una vez pasado el periodo de prueba||c:desde tu primer día en la empresa>>. Los martes hay que ir a la oficina<<||u: porque se celebran las reuniones de equipo>>.
  - q: Teletrabajo solo los viernes. ¿Cobro la compensación?
    a: |
      <<No, los 35 euros son para quienes teletrabajan dos días o más a la semana.||c:Sí, los 35 euros son para todo el que teletrabaje algún día a la semana.>> La empresa proporciona portátil y <<monitor||u:silla ergonómica>>.
  - q: ¿Puedo trabajar dos semanas desde Lisboa?
    a: |
      Sí, si te lo autoriza Recursos Humanos; pídelo un mes antes<<||u: a través del portal del empleado>>. El tope anual es de veinte días <<laborables||c:naturales>>. <<n:¿Te ayudo a redactar la solicitud?>>
- chat:
  - system: Atiendes a los clientes de la librería en línea El Tintero Azul.
  - user: ¿Dónde está mi pedido 48213?
  - call: |
      get_order {"id": "48213"}
    result: |
      {"status": "in_transit", "carrier": "Rapidsur", "shipped_on": "2025-03-10", "estimated_delivery": "2025-03-13", "items": [{"title": "Atlas de aves", "shipped": true}, {"title": "Cocina de cuchara", "shipped": false, "reason": "out_of_stock"}], "total_eur": 52.4, "shipping_eur": 0}
  answers:
  - a: |
      <<n:Gracias por escribirnos.>> Va de camino con Rapidsur y se espera que llegue el <<13||c:10>> de marzo<<||u: por la mañana>>.
  - q: ¿Vienen los dos libros del pedido 48213?
    a: |
      No, solo ha salido <<«Atlas de aves»||c:«Cocina de cuchara»>>. El otro <<está agotado||u:llegará la semana que viene>>. <<n:Siento las molestias.>>
  - q: ¿Me cobraron el envío en el pedido 48213?
    a: |
      No, el envío fue gratuito<<||u: por superar los 50 euros de compra>>. El total es de 52,40 €<<||u:, cargados en tu tarjeta de crédito>>. <<n:¿Necesitas algo más?>>
- sources:
  - |
    Titán, el mayor satélite de Saturno, fue descubierto por Christiaan Huygens en 1655. Mide unos 5.150 kilómetros de diámetro y posee una atmósfera densa, compuesta en su mayor parte por nitrógeno. En sus regiones polares hay lagos de metano y etano líquidos. Los datos de la sonda Cassini sugieren que podría ocultar un océano de agua bajo la corteza.
  - |
    Tritón es la luna más grande de Neptuno. La descubrió William Lassell en 1846, diecisiete días después del hallazgo del planeta. Tiene unos 2.700 kilómetros de diámetro y gira en sentido contrario a la rotación de Neptuno, por lo que se piensa que es un objeto capturado del cinturón de Kuiper. La Voyager 2, única nave que la ha visitado, fotografió géiseres en 1989.
  answers:
  - q: ¿Hay líquidos en Titán?
    a: |
      Sí, cerca de <<los polos||c:su ecuador>> tiene lagos de metano y etano. Además, las mediciones de Cassini <<apuntan a que quizá exista||u:han confirmado que existe>> un océano subterráneo de agua.
  - q: ¿Quién descubrió Tritón?
    a: |
      Fue <<William Lassell||c:Christiaan Huygens>>, en 1846, <<poco más de dos semanas después de que se encontrara Neptuno||u:con un telescopio que él mismo había construido en Liverpool>>.
  - q: ¿Cuál es más grande, Titán o Tritón?
    a: |
      Titán, con unos 5.150 km de diámetro frente a unos 2.700<<||u:; supera incluso al planeta Mercurio>>. <<Cada uno es el mayor satélite de su planeta.||u:Ambos están formados por hielo y roca a partes iguales.>>
- sources:
  - |
    La Constitución española fue aprobada por las Cortes el 31 de octubre de 1978, ratificada en referéndum el 6 de diciembre y entró en vigor el 29 de ese mes. Consta de 169 artículos. El anteproyecto lo redactó una ponencia de siete diputados. Su primera reforma, en 1992, permitió a los ciudadanos comunitarios ser elegidos en las elecciones municipales; la segunda, en 2011, introdujo el principio de estabilidad presupuestaria.
  - |
    La Constitución de Cádiz, promulgada el 19 de marzo de 1812, tenía 384 artículos. Proclamaba la soberanía nacional y la división de poderes, y declaraba el catolicismo única religión de la nación. Fernando VII la derogó en 1814, pero se vio forzado a jurarla en 1820, tras el pronunciamiento de Riego.
  answers:
  - q: ¿Cuándo entró en vigor la Constitución de 1978?
    a: |
      El <<29||c:6>> de diciembre de 1978, <<tras haber sido ratificada en referéndum||u:tras recibir el apoyo de casi el 88 % de los votantes>>.
  - q: ¿Qué cambió la reforma constitucional de 2011?
    a: |
      Incorporó al texto la estabilidad presupuestaria<<||u: por la presión de los mercados durante la crisis de deuda>>. Fue la segunda modificación, después de la de 1992<<||u:, exigida por el Tratado de Maastricht>>.
  - q: ¿Qué establecía la Constitución de Cádiz?
    a: |
      Sus <<384||c:169>> artículos situaban la soberanía en la nación, separaban los poderes y <<no admitían más religión que la católica||c:reconocían la libertad de culto||u:suprimían la tortura y la censura previa>>.
- sources:
  - |
    El ajolote (Ambystoma mexicanum) es un anfibio endémico del valle de México que hoy solo sobrevive en libertad en los canales de Xochimilco. Conserva rasgos larvarios, como las branquias externas, durante toda su vida, y puede regenerar las extremidades y partes del corazón. Un censo de 1998 estimó 6.000 ejemplares por kilómetro cuadrado; el de 2014, apenas 36. Lo amenazan la contaminación del agua y la introducción de carpas y tilapias.
  - |
    El achoque (Ambystoma dumerilii) habita únicamente en el lago de Pátzcuaro, en Michoacán. Una comunidad de monjas dominicas lo cría desde hace décadas y elabora con él un jarabe tradicional contra la tos. Su colonia es una de las mayores que existen en cautiverio.
  answers:
  - q: ¿Dónde vive el ajolote?
    a: |
      En estado silvestre ya solo se encuentra en <<los canales de Xochimilco||c:el lago de Pátzcuaro>><<||u:, aunque abunda en laboratorios de todo el mundo>>.
  - q: ¿Por qué está en peligro el ajolote?
    a: |
      Por el agua contaminada y por la llegada de tilapias y carpas<<||u:, que se comen sus huevos>>. Su densidad estimada cayó de 6.000 a 36 individuos por km² entre 1998 y 2014, <<de acuerdo con los censos citados||u:por lo que se prevé su extinción en esta década>>.
  - q: ¿Qué tiene de especial el ajolote?
    a: |
      <<Mantiene de adulto||c:Pierde al hacerse adulto>> características de larva, como las branquias externas, y es capaz de reconstruir sus patas y porciones <<del corazón||u:del cerebro>>.
- sources:
  - |
    El canal de Panamá se inauguró el 15 de agosto de 1914 con el paso del vapor Ancón. Una compañía francesa dirigida por Ferdinand de Lesseps había comenzado las obras en 1881, pero quebró en 1889. Estados Unidos las retomó en 1904. La vía mide unos 80 kilómetros y eleva los barcos 26 metros mediante esclusas, hasta el lago Gatún. En virtud de los tratados Torrijos-Carter, de 1977, pasó a manos panameñas el 31 de diciembre de 1999.
  - |
    El canal de Suez, abierto en 1869 y también promovido por Lesseps, comunica el Mediterráneo con el mar Rojo. Carece de esclusas y tiene hoy 193 kilómetros de longitud. El presidente egipcio Nasser lo nacionalizó en 1956.
  answers:
  - q: ¿Por qué no terminaron los franceses el canal de Panamá?
    a: |
      La empresa de Lesseps se arruinó en <<1889||c:1881>>, <<y el texto no detalla las causas||u:lastrada por la malaria y la fiebre amarilla>>. Los estadounidenses reanudaron los trabajos en 1904.
  - q: ¿Desde cuándo controla Panamá el canal?
    a: |
      Desde el último día de <<1999||c:1977>>, como establecían los tratados Torrijos-Carter<<||u:, firmados en Washington>>.
  - q: Diferencias entre el canal de Suez y el de Panamá
    a: |
      El de Suez es más antiguo y <<más largo||u:más transitado>>, y no necesita esclusas. El de Panamá sí las usa, para subir los buques 26 metros hasta el lago Gatún<<||u:, creado al represar el río Chagres>>.
- sources:
  - |
    | Plan de Fibra Quetzal | Velocidad | Precio mensual | Instalación | Plazo forzoso |
    |---|---|---|---|---|
    | Básico | 100 Mbps | $349 | $500 | Ninguno |
    | Familiar | 300 Mbps | $499 | Gratis | 12 meses |
    | Total | 800 Mbps | $799 | Gratis | 18 meses |

    Precios en pesos, con IVA. Solo el plan Total incluye televisión (90 canales). Al domiciliar el pago se descuentan $30 al mes en cualquier plan.
  answers:
  - q: No quiero plazo forzoso, ¿qué me conviene?
    a: |
      El **Básico** es el único sin plazo: 100 Mbps<<||u: simétricos>> por $349 al mes. <<La instalación cuesta $500.||c:La instalación no tiene costo.>>
  - q: ¿Cuánto pago por el Familiar si domicilio?
    a: |
      <<n:Con gusto te lo calculo.>> Quedaría en <<$469||c:$499>> mensuales, IVA incluido, <<con un plazo de doce meses||u:y el precio se congela por dos años>>.
  - q: ¿Algún plan trae tele?
    a: |
      Sí, el <<Total||c:Familiar>>, con 90 canales<<||u:, varios de ellos deportivos>>. <<n:¿Quieres que lo comparemos con los demás?>>
- sources:
  - |
    Picasso pintó el «Guernica» en París entre mayo y junio de 1937, por encargo del Gobierno de la República, para el pabellón español de la Exposición Internacional. El lienzo, de 3,49 por 7,77 metros, está realizado en blanco, negro y grises. Dora Maar fotografió las distintas fases del trabajo. Tras décadas custodiado por el MoMA de Nueva York, llegó a España en 1981 y se instaló en el Casón del Buen Retiro; desde 1992 se expone en el Museo Reina Sofía.
  - |
    La villa vizcaína de Guernica fue bombardeada el 26 de abril de 1937, un lunes, por la Legión Cóndor alemana con apoyo de la aviación italiana. La Casa de Juntas y su roble quedaron en pie. El número de víctimas sigue siendo objeto de debate.
  answers:
  - q: ¿Dónde está el Guernica?
    a: |
      Se exhibe en el Reina Sofía desde <<1992||c:1981>>. Antes pasó por el Casón del Buen Retiro y por el MoMA, <<que lo guardó durante decenios||u:donde Picasso quiso que siguiera hasta que volviese la democracia>>.
  - q: ¿Por qué el Guernica no tiene color?
    a: |
      <<Los textos no dan la razón; solo señalan que Picasso usó||u:Para imitar las fotografías de los periódicos, Picasso usó>> negro, blanco y tonos de gris.
  - q: ¿Quién bombardeó Guernica y cuántos murieron?
    a: |
      Lo hizo <<la Legión Cóndor alemana, ayudada por aviones italianos||c:la aviación italiana, sin participación alemana>>, el 26 de abril de 1937. La cifra de víctimas <<todavía se discute||u:ronda los trescientos muertos>>.
- sources:
  - |
    El Ayuntamiento de Villarroble pondrá en marcha el 1 de octubre una zona de bajas emisiones que abarcará el casco antiguo. Los vehículos sin etiqueta ambiental no podrán entrar de lunes a viernes entre las 7 y las 20 horas, salvo los de residentes, que disponen de una moratoria de dos años. Las multas, de 200 euros, empezarán a imponerse en enero. La concejala de Movilidad, Irene Balsa, confía en que el tráfico baje hasta un 15 %.
  - |
    La asociación de comerciantes ha pedido aplazar la medida hasta que se abra el aparcamiento de La Alameda, de 400 plazas. Su presidente, Tomás Urrea, teme perder clientes de los pueblos cercanos. En la vecina Villarrubio, donde rige una restricción parecida, la sanción es de 90 euros.
  answers:
  - q: ¿Cuándo empiezan a multar en Villarroble?
    a: |
      Las sanciones, de <<200||c:90>> euros, se aplicarán a partir de enero, aunque la zona funcionará desde octubre<<||u: y hasta entonces se enviarán cartas de aviso>>.
  - q: ¿Qué opinan los comerciantes?
    a: |
      Quieren que se retrase hasta la apertura del aparcamiento de La Alameda<<||u:, prevista para la primavera>>. <<Tomás Urrea||c:Irene Balsa>>, que los preside, <<teme que dejen de venir compradores de los alrededores||u:asegura que varias tiendas tendrán que cerrar>>.
  - q: Vivo en el casco antiguo y mi coche no tiene etiqueta. ¿Podré entrar?
    a: |
      Sí, como residente <<tienes dos años de margen||c:estás exento de forma indefinida>><<||u:, siempre que registres la matrícula en el Ayuntamiento>>.
- sources:
  - |
    Santiago Ramón y Cajal (Petilla de Aragón, 1852-Madrid, 1934) demostró que el sistema nervioso está formado por células independientes. Para ello perfeccionó una tinción con nitrato de plata ideada por el italiano Camillo Golgi. Ambos compartieron el Nobel de Medicina en 1906, pese a que Golgi seguía defendiendo que el tejido nervioso era una red continua. De joven, Cajal sirvió como médico militar en Cuba, donde contrajo paludismo.
  - |
    Severo Ochoa, nacido en Luarca en 1905, recibió el Nobel de Medicina en 1959 junto con Arthur Kornberg por sus trabajos sobre la síntesis de los ácidos nucleicos. Desarrolló la mayor parte de su carrera en Nueva York y adoptó la nacionalidad estadounidense en 1956.
  answers:
  - q: ¿Con quién compartió Cajal el Nobel?
    a: |
      Con <<Camillo Golgi||c:Arthur Kornberg>>, en 1906. Los dos <<discrepaban sobre la estructura del sistema nervioso||u:se conocieron en persona durante la ceremonia de Estocolmo>>.
  - q: ¿Qué descubrió Ramón y Cajal?
    a: |
      Probó que el tejido nervioso <<se compone de células separadas||c:constituye una red continua>>, gracias a un método de tinción de Golgi que él mejoró<<||u: y aplicó a embriones de pollo>>.
  - q: ¿Era español Severo Ochoa cuando ganó el Nobel?
    a: |
      Había nacido en Luarca<<||u: y se exilió por la Guerra Civil>>, pero al recibir el premio en 1959 llevaba unos tres años siendo estadounidense. <<El texto no aclara si conservaba la nacionalidad española.||u:Nunca volvió a trabajar en España.>>
- chat:
  - system: Eres el asistente de citas de la Clínica Los Almendros.
  - user: Quiero pasar mi cita C-902 al 18 de junio.
  - call: |
      reschedule {"appointment": "C-902", "date": "2025-06-18"}
    result: |
      {"ok": false, "error": "no_slots", "current": {"date": "2025-06-12", "time": "10:30", "doctor": "Dra. Ferrán", "specialty": "dermatology"}, "alternatives": [{"date": "2025-06-19", "time": "09:00", "doctor": "Dra. Ferrán"}, {"date": "2025-06-20", "time": "16:15", "doctor": "Dr. Olmo"}]}
  answers:
  - a: |
      <<n:Lo lamento.>> <<No he podido cambiarla, ya que el 18 no quedan huecos||c:Ya la he cambiado al día 18, como pedía>><<||u: por las vacaciones de la doctora>>. <<n:¿Le propongo otras fechas?>>
  - q: Pase la cita C-902 al 18 de junio o dígame qué hay cerca.
    a: |
      El 18 está completo. Hay sitio el 19 a las <<9:00||c:10:30>> con la doctora Ferrán y el 20 a las 16:15 con el doctor Olmo<<||u:, jefe del servicio>>. <<n:¿Cuál prefiere?>>
  - q: Intente mover la C-902 al 18. Si no se puede, ¿pierdo la que tengo?
    a: |
      No fue posible moverla, pero <<conserva||c:se ha anulado>> su cita de dermatología del 12 de junio a las 10:30. <<La atiende la doctora Ferrán.||u:Debe llegar quince minutos antes.>>
- sources:
  - |
    El desierto de Atacama, en el norte de Chile, está considerado el lugar no polar más árido del planeta. Los Andes frenan la humedad procedente del Amazonas, y la corriente fría de Humboldt dificulta la formación de lluvias en la costa. Algunos años, a menudo coincidiendo con El Niño, las precipitaciones hacen germinar semillas latentes y se produce el «desierto florido», entre septiembre y noviembre.
  - |
    El observatorio ALMA funciona en el llano de Chajnantor, en Atacama, a 5.000 metros de altitud. Se inauguró en 2013 y reúne 66 antenas. El emplazamiento se eligió porque el vapor de agua absorbe las ondas milimétricas. Más al oeste, en el cerro Paranal, a 2.635 metros, se alzan los cuatro telescopios principales del VLT.
  answers:
  - q: ¿Por qué llueve tan poco en Atacama?
    a: |
      La cordillera corta el paso al aire húmedo amazónico, mientras que la corriente <<fría||c:cálida>> de Humboldt inhibe la lluvia en el litoral.<<||u: A ello se suma el anticiclón del Pacífico.>>
  - q: ¿Qué es el desierto florido?
    a: |
      Es la floración de semillas dormidas que ocurre <<ciertos años||c:todos los años>> de septiembre a noviembre, cuando llueve. <<Suele coincidir con El Niño.||u:Llegan a brotar más de doscientas especies.>>
  - q: ¿Dónde está ALMA y por qué allí?
    a: |
      Sus 66 antenas están en Chajnantor, a <<5.000||c:2.635>> metros. Se buscó ese sitio porque <<la humedad del aire absorbe las ondas milimétricas||u:queda lejos de las interferencias de radio de las ciudades>>.
- sources:
  - |
    Seguro de hogar Encina Plus. Daños por agua: cubiertos hasta 6.000 euros por siniestro, con franquicia de 150 euros; se excluyen las filtraciones por falta de mantenimiento. Robo: hasta 12.000 euros; las joyas, hasta 2.000, siempre que estuvieran en caja fuerte. Cerrajería urgente: dos servicios al año sin coste.

    Todo siniestro debe comunicarse en un plazo de siete días desde que se conoce. En caso de robo hay que aportar copia de la denuncia.
  answers:
  - q: Se ha roto una tubería y los daños son de 900 euros. ¿Cuánto me pagan?
    a: |
      <<n:Vaya, siento lo ocurrido.>> Si el siniestro está cubierto, recibiría <<750||c:900>> euros, descontada la franquicia<<||u:, en un plazo de cuarenta días>>.
  - q: ¿Me cubre el robo de joyas?
    a: |
      Sí, hasta 2.000 euros, <<a condición de que estuvieran en una caja fuerte||c:estuvieran o no en una caja fuerte>>. Tendrá que presentar <<la denuncia||u:las facturas de compra>>.
  - q: Me he dejado las llaves dentro.
    a: |
      <<n:No se preocupe.>> Su póliza incluye dos intervenciones gratuitas de cerrajero urgente al año<<||u:, con llegada en menos de tres horas||u:, cambio de bombín incluido>>.
- sources:
  - |
    Miguel Induráin, nacido en Villava (Navarra) en 1964, ganó cinco Tours de Francia consecutivos entre 1991 y 1995, además de los Giros de 1992 y 1993. Cimentó sus triunfos en las etapas contrarreloj. Nunca ganó la Vuelta a España, en la que fue segundo en 1991. Logró el oro olímpico contrarreloj en Atlanta 1996 y anunció su retirada en enero de 1997.
  - |
    Federico Martín Bahamontes, apodado el Águila de Toledo, fue en 1959 el primer español en conquistar el Tour. Escalador puro, se llevó seis veces el premio de la montaña de la ronda francesa. Después de él ganaron la carrera Luis Ocaña, en 1973, y Pedro Delgado, en 1988.
  answers:
  - q: ¿Ganó Induráin la Vuelta?
    a: |
      No, aunque quedó segundo en 1991<<||u:, por detrás de Melcior Mauri>>. Sí se adjudicó cinco Tours seguidos y <<dos||c:tres>> Giros.
  - q: primer español en ganar el tour
    a: |
      Fue Bahamontes, el Águila de Toledo, en <<1959||c:1973>>. Era un escalador <<que ganó en seis ocasiones la clasificación de la montaña||u:que solía perder mucho tiempo en los descensos>>.
  - q: ¿Cuándo se retiró Induráin?
    a: |
      Lo comunicó en enero de 1997, <<meses después de proclamarse campeón olímpico en Atlanta||u:desanimado por no haber podido ganar su sexto Tour>>.
- sources:
  - |
    Tenochtitlan fue fundada por los mexicas, según la tradición, en 1325, sobre un islote del lago de Texcoco. Tres grandes calzadas la unían con tierra firme y un acueducto traía agua dulce desde Chapultepec. Cayó el 13 de agosto de 1521, tras casi tres meses de asedio por las tropas de Hernán Cortés y sus aliados tlaxcaltecas. Su último gobernante, Cuauhtémoc, fue capturado cuando intentaba escapar en canoa.
  - |
    Teotihuacan, a unos 40 kilómetros al noreste de la actual Ciudad de México, alcanzó su apogeo hacia el siglo V, cuando pudo superar los 100.000 habitantes. Se desconoce qué lengua hablaban. Su centro fue incendiado hacia el siglo VII, quizá durante una revuelta interna. El nombre se lo dieron los mexicas siglos después.
  answers:
  - q: ¿Cómo cayó Tenochtitlan?
    a: |
      Cortés y los tlaxcaltecas la tomaron en agosto de 1521 <<después de sitiarla cerca de tres meses||u:después de que la viruela diezmara a sus defensores>>. <<Cuauhtémoc||c:Moctezuma>> fue apresado mientras huía en una canoa.
  - q: ¿Los mexicas construyeron Teotihuacan?
    a: |
      No: la ciudad tuvo su esplendor hacia el siglo V y ellos le pusieron el nombre mucho más tarde<<||u:, convencidos de que allí habían nacido los dioses>>. <<No se sabe qué idioma hablaban sus pobladores.||c:Se sabe que sus pobladores hablaban náhuatl.>>
  - q: ¿Qué pasó con Teotihuacan?
    a: |
      Su zona central ardió en torno al siglo VII, <<tal vez en un levantamiento de sus propios habitantes||u:sin duda en un levantamiento de sus propios habitantes||u:después de una larga serie de sequías>>.
- sources:
  - |
    El vino de Jerez se elabora en la provincia de Cádiz, principalmente con uva palomino cultivada en suelos de albariza. El fino envejece bajo una capa de levaduras, el velo de flor, que lo protege del oxígeno, y tiene unos 15 grados. El oloroso se encabeza hasta 17 grados o más, lo que impide que la flor se desarrolle, y se cría en contacto con el aire.
  - |
    La manzanilla es un vino de crianza biológica, como el fino, que solo puede envejecer en Sanlúcar de Barrameda. Cuenta con denominación de origen propia desde 1964.
  - |
    Se llama también manzanilla a una variedad de aceituna de mesa muy extendida en la provincia de Sevilla, que suele recogerse a mano en septiembre.
  answers:
  - q: ¿En qué se diferencian el fino y el oloroso?
    a: |
      El fino madura <<aislado del oxígeno por el velo de flor||c:expuesto al oxígeno y sin velo de flor>>. El oloroso, con un mínimo de 17 grados, se cría al contacto con el aire, <<pues a esa graduación la flor no prospera||u:de ahí su color caoba y su aroma a nuez>>.
  - q: ¿Dónde se cría el vino manzanilla?
    a: |
      Únicamente en <<Sanlúcar de Barrameda||c:la provincia de Sevilla>><<||u:, cuya brisa marina le da un toque salino>>. Tiene su propia denominación desde 1964.
  - q: ¿Con qué uva se hace el jerez?
    a: |
      <<Sobre todo||c:Exclusivamente>> con palomino, que crece en tierras de albariza <<de la provincia gaditana||u:capaces de retener la lluvia del invierno>>.
- sources:
  - |
    Reglamento de gastos de viaje, Grupo Ceibal. Los pasajes se compran en clase económica; se admite ejecutiva en vuelos de más de ocho horas, con aprobación de la gerencia. El tope de hotel es de 110 dólares por noche en el país y 180 en el exterior. El viático de comidas es de 45 dólares diarios y no exige comprobantes. No se reintegran bebidas alcohólicas ni multas de tránsito. La rendición se presenta dentro de los diez días hábiles posteriores al regreso.
  answers:
  - q: Mi vuelo dura once horas. ¿Puedo ir en ejecutiva?
    a: |
      Sí, porque supera las ocho horas, <<pero necesitás el visto bueno de la gerencia||c:y no necesitás ninguna aprobación>><<||u: antes de emitir el pasaje con la agencia corporativa>>. <<n:¡Buen viaje!>>
  - q: ¿Cuánto puedo gastar en tres noches de hotel en el exterior?
    a: |
      Hasta <<540||c:330>> dólares en total<<||u:, sin contar impuestos>>.
  - q: ¿Tengo que guardar los tickets de las comidas?
    a: |
      No hace falta: los 45 dólares diarios no requieren comprobante<<||u: y se depositan antes de la salida>>. Tenés diez días <<hábiles||c:corridos>> desde la vuelta para rendir los gastos.
- sources:
  - |
    El dengue es una infección vírica que transmiten las hembras de mosquito, sobre todo de la especie Aedes aegypti, que pica de día. Los síntomas aparecen entre cuatro y diez días después de la picadura: fiebre alta, dolor detrás de los ojos y dolores musculares. Hay cuatro serotipos, y una segunda infección por uno distinto aumenta el riesgo de dengue grave. No existe tratamiento específico. Se recomienda paracetamol y evitar el ibuprofeno y la aspirina, que favorecen las hemorragias.
  - |
    El paludismo lo causan parásitos del género Plasmodium, transmitidos por mosquitos Anopheles, que pican principalmente de noche. Tiene cura, y los mosquiteros impregnados de insecticida son una de las principales medidas de prevención. La gran mayoría de los casos se registra en África.
  answers:
  - q: ¿Puedo tomar ibuprofeno si tengo dengue?
    a: |
      Se desaconseja, igual que la aspirina, porque <<facilita los sangrados||u:puede dañar los riñones>>. Lo indicado es el paracetamol<<||u:, junto con reposo y abundante líquido>>.
  - q: ¿Se puede tener dengue dos veces?
    a: |
      Sí. Existen cuatro serotipos, y contagiarse después con otro diferente <<eleva||c:reduce>> la probabilidad de un cuadro grave<<||u:, en especial en los niños>>.
  - q: ¿Transmite el mismo mosquito el dengue y el paludismo?
    a: |
      No. El dengue lo propaga sobre todo Aedes aegypti, <<de hábitos diurnos||c:de hábitos nocturnos||u:que cría en recipientes con agua estancada>>, y el paludismo, los Anopheles.
- chat:
  - system: Eres el asistente del Banco Almenara.
  - user: No reconozco un cargo. Bloquea mi tarjeta acabada en 4471.
  - call: |
      block_card {"last4": "4471"}
    result: |
      {"blocked": true, "replacement_ordered": false, "recent": [{"merchant": "Electro Nadir", "amount_eur": 219.9, "status": "pending"}, {"merchant": "Panadería Sol", "amount_eur": 6.3, "status": "settled"}]}
  answers:
  - a: |
      <<n:Entiendo tu preocupación.>> La tarjeta ya está bloqueada<<||u: y el importe se te devolverá en 48 horas>>. <<Todavía no se ha pedido una nueva.||c:También se ha pedido una nueva.>>
  - q: Bloquea la 4471 y dime los últimos movimientos.
    a: |
      Hecho. Figuran 219,90 € en Electro Nadir<<||u:, una compra por internet>>, <<aún pendientes||c:ya liquidados>>, y 6,30 € en Panadería Sol. <<n:¿Los reconoces?>>
  - q: Bloquea la 4471. ¿Cuál es el cargo reciente más alto?
    a: |
      Queda bloqueada. El mayor es el de <<Electro Nadir||c:Panadería Sol>>, por 219,90 €, <<que sigue pendiente||u:que nuestro sistema ha marcado como fraude>>.
- sources:
  - |
    La expedición de Fernando de Magallanes zarpó de Sanlúcar de Barrameda el 20 de septiembre de 1519 con cinco naves y unos 240 hombres, en busca de una ruta occidental a las Molucas. Magallanes, portugués al servicio de Carlos I, murió en abril de 1521 en un combate en la isla filipina de Mactán. El cronista Antonio Pigafetta dejó el relato más completo del viaje.
  - |
    Juan Sebastián Elcano, natural de Guetaria, regresó a Sanlúcar el 6 de septiembre de 1522 al mando de la nao Victoria, con dieciocho supervivientes y un cargamento de clavo. Había vuelto por el cabo de Buena Esperanza. La Trinidad, que intentó el regreso por el Pacífico, fue apresada por los portugueses. Elcano falleció en 1526, durante la expedición de Loaísa.
  answers:
  - q: ¿Completó Magallanes la vuelta al mundo?
    a: |
      No, cayó luchando en Mactán en 1521<<||u: contra los guerreros de Lapulapu>>. Fue Elcano quien terminó el viaje, a bordo de la <<Victoria||c:Trinidad>>.
  - q: ¿Cuántos salieron y cuántos volvieron?
    a: |
      Partieron unos 240 hombres en cinco barcos y, casi tres años después, llegaron dieciocho en la Victoria, <<que venía cargada de clavo||u:cuya carga bastó para pagar toda la expedición>>.
  - q: ¿Cuál era el objetivo de la expedición?
    a: |
      Llegar a las Molucas navegando hacia el <<oeste||c:este>><<||u:, para no violar el Tratado de Tordesillas>>. Magallanes, aunque portugués, servía a Carlos I.
