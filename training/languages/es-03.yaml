- sources:
  - |
    La guerra del Pacífico enfrentó a Chile con Bolivia y Perú entre 1879 y 1884. El detonante fue un impuesto de diez centavos por quintal de salitre que Bolivia aplicó a una compañía chilena, y que Chile consideró contrario al tratado de 1874. Perú entró en el conflicto por su alianza defensiva con Bolivia. Las tropas chilenas ocuparon Lima en enero de 1881. Bolivia perdió su litoral, cesión que formalizó el tratado de 1904.
  - |
    La guerra del Chaco (1932-1935) opuso a Bolivia y Paraguay por el Chaco Boreal, donde se suponía que había petróleo. Murieron unos 90.000 combatientes, muchos de sed y enfermedades. El tratado de paz, firmado en Buenos Aires en 1938, otorgó a Paraguay unas tres cuartas partes del territorio en disputa.
  answers:
  - q: ¿Qué desencadenó la guerra del Pacífico?
    a: |
      Un gravamen <<boliviano sobre el salitre de una empresa chilena||c:chileno sobre el salitre de una empresa boliviana>>, que a juicio de Chile violaba el tratado de 1874. Perú se sumó <<por ser aliado de Bolivia||u:tras fracasar como mediador>>.
  - q: ¿Cuándo perdió Bolivia el mar?
    a: |
      En la guerra del Pacífico, de 1879 a 1884; la cesión quedó sellada en el tratado de <<1904||c:1938>><<||u:, a cambio de un ferrocarril entre Arica y La Paz>>.
  - q: ¿Quién salió ganando en el Chaco?
    a: |
      Paraguay, que recibió cerca del 75 % de la zona disputada, <<en la que se creía que había petróleo||u:de la que luego extrajo abundante petróleo>>. Hubo unos 90.000 muertos<<||u:, en su mayoría bolivianos>>.
- sources:
  - |
    La mariposa monarca recorre cada otoño hasta 4.500 kilómetros desde Canadá y el norte de Estados Unidos hasta los bosques de oyamel de Michoacán y el Estado de México, donde permanece de noviembre a marzo. El viaje al sur lo hace una sola generación, que vive hasta ocho meses; el regreso requiere varias, de pocas semanas de vida cada una. Las orugas se alimentan exclusivamente de algodoncillo, cuyas toxinas las protegen de muchos depredadores.
  - |
    La mariposa virrey se parece mucho a la monarca, pero es algo menor y presenta una línea negra que cruza las alas posteriores. No migra: pasa el invierno en forma de oruga, envuelta en una hoja. Sus larvas comen hojas de sauce y de álamo.
  answers:
  - q: ¿La misma monarca hace el viaje de ida y vuelta?
    a: |
      No. <<Una única generación baja hasta México y hacen falta varias para volver||c:Hacen falta varias generaciones para bajar a México y una sola para volver>><<||u:, guiadas por la posición del sol>>.
  - q: ¿Cómo distingo una virrey de una monarca?
    a: |
      La virrey es un poco más <<pequeña||c:grande>> y tiene una raya negra atravesando las alas traseras<<||u:; además, aletea más deprisa>>.
  - q: ¿Qué comen las orugas de monarca?
    a: |
      Solo <<algodoncillo||c:hojas de sauce>>, una planta <<cuyas toxinas las defienden de muchos depredadores||u:cada vez más escasa por el uso de herbicidas>>.
- sources:
  - |
    Preguntas frecuentes de Envíos Colibrí. El servicio estándar entrega en 3 a 5 días hábiles y el exprés, al día hábil siguiente si el paquete se deposita antes de las 16:00. El peso máximo es de 25 kg. Hacemos dos intentos de entrega; después, el paquete queda diez días en sucursal y luego vuelve al remitente. Todo envío está asegurado hasta 1.000 pesos; puede ampliarse la cobertura pagando el 2 % del valor declarado. No transportamos dinero en efectivo, perecederos ni baterías sueltas.
  answers:
  - q: ¿Qué pasa si no estoy en casa?
    a: |
      Se hacen <<dos||c:tres>> intentos<<||u: en días consecutivos>>. Si fallan, podrás recogerlo en sucursal durante diez días antes de que regrese al remitente.
  - q: Quiero asegurar una cámara de 15.000 pesos.
    a: |
      <<n:¡Por supuesto!>> Ampliar la cobertura te costaría <<300||c:150>> pesos, el 2 % de lo declarado<<||u:, y tendrás que mostrar la factura>>.
  - q: Si lo dejo el martes a las cinco de la tarde en exprés, ¿llega el miércoles?
    a: |
      <<No está garantizado: para eso hay que dejarlo antes de las 16:00.||c:Sí, está garantizado: basta con dejarlo antes de las 18:00.>><<||u: Puedes pedir recolección a domicilio sin costo.>> <<n:¿Te ayudo con otra cosa?>>
- sources:
  - |
    Antoni Gaudí asumió en 1883 la dirección de las obras de la Sagrada Familia, iniciadas un año antes por Francisco de Paula del Villar según un proyecto neogótico. Cuando murió, en 1926, atropellado por un tranvía, solo se había terminado una de las torres. Está enterrado en la cripta. El templo se financia con donativos y entradas. En 1936 un incendio destruyó buena parte de los planos y maquetas del taller.
  - |
    La Casa Milà, conocida como La Pedrera, se construyó entre 1906 y 1912 en el paseo de Gracia y fue la última obra civil de Gaudí. Su fachada ondulada de piedra no soporta el peso del edificio. El Palau de la Música Catalana, inaugurado en 1908, es obra de Lluís Domènech i Montaner.
  answers:
  - q: ¿Empezó Gaudí la Sagrada Familia?
    a: |
      No, la comenzó <<Francisco de Paula del Villar||c:Lluís Domènech i Montaner>> en 1882, con un diseño neogótico. Gaudí tomó el relevo al año siguiente<<||u:, cuando aquel dimitió por desacuerdos sobre el coste>>.
  - q: ¿Cómo murió Gaudí?
    a: |
      Lo arrolló un tranvía en 1926<<||u: y al principio lo tomaron por un mendigo>>. Sus restos reposan en la cripta del templo, <<que entonces tenía una sola torre acabada||c:que entonces tenía ya cuatro torres acabadas>>.
  - q: ¿Por qué han tardado tanto las obras?
    a: |
      <<Los pasajes no lo explican directamente.||u:Sobre todo por la falta de licencia municipal.>> Sí cuentan que se costean con entradas y donaciones, y que en 1936 ardieron <<muchos de||c:todos>> los planos y maquetas.
- sources:
  - |
    La Real Expedición Filantrópica de la Vacuna zarpó de La Coruña el 30 de noviembre de 1803 en la corbeta María Pita, dirigida por el médico Francisco Javier Balmis y costeada por Carlos IV. Para conservar el fluido viajaban veintidós niños huérfanos, a los que se inoculaba sucesivamente, al cuidado de Isabel Zendal. En Venezuela la expedición se dividió: Balmis siguió hacia México y Filipinas, y José Salvany, hacia América del Sur, donde murió en 1810.
  - |
    El inglés Edward Jenner había demostrado en 1796 que la viruela de las vacas protegía de la humana. El último caso natural de la enfermedad se registró en Somalia en 1977, y la Organización Mundial de la Salud la declaró erradicada en 1980.
  answers:
  - q: ¿Cómo transportaron la vacuna hasta América?
    a: |
      La mantuvieron viva pasándola de uno a otro entre veintidós huérfanos<<||u:, de dos en dos cada nueve días>>, de los que se ocupaba Isabel Zendal<<||u:, madre de uno de los pequeños>>.
  - q: ¿Quién llevó la vacuna a Filipinas?
    a: |
      <<Balmis||c:Salvany>>, que pasó antes por México, después de que el grupo se separara en Venezuela<<||u: por las disputas entre sus jefes>>.
  - q: ¿Cuándo se erradicó la viruela?
    a: |
      La OMS la dio por erradicada en <<1980||c:1977>>, <<tres años después del último contagio natural, en Somalia||u:y sigue siendo la única enfermedad humana eliminada>>.
- chat:
  - system: Eres el asistente de recepción del Hotel Mirador del Faro.
  - user: Cancela mi reserva R-5530.
  - call: |
      cancel_booking {"id": "R-5530"}
    result: |
      {"cancelled": true, "paid_eur": 360, "fee_eur": 120, "fee_reason": "less_than_48h_notice", "refund_eur": 240, "refund_to": "original_card", "refund_days": "5-7", "spa_booking": {"id": "S-88", "status": "active"}}
  answers:
  - a: |
      Su reserva está cancelada. Le devolveremos <<240||c:360>> € a la tarjeta con la que pagó, en un plazo de cinco a siete días.<<||u: Le hemos enviado un correo de confirmación.>> <<n:Esperamos verle en otra ocasión.>>
  - q: Cancela la R-5530. ¿Hay penalización?
    a: |
      Ya está anulada, con un cargo de 120 € por avisar con menos de <<48||c:24>> horas<<||u:, que podrá descontar de una futura estancia>>. <<n:Lamento no poder darle mejores noticias.>>
  - q: Cancela la R-5530. ¿Se anula también el spa?
    a: |
      He cancelado la R-5530, <<pero la cita del spa sigue activa||c:y con ella la cita del spa>><<||u: y puede disfrutarla sin alojarse>>. <<n:¿Desea algo más?>>
- sources:
  - |
    Rafael Nadal ganó Roland Garros catorce veces, la primera en 2005, con diecinueve años recién cumplidos, y la última en 2022. Nunca perdió una final en París. Sumó en total 22 títulos de Grand Slam, además del oro olímpico individual en Pekín 2008 y el de dobles en Río 2016, junto a Marc López. Se retiró en noviembre de 2024, en la Copa Davis disputada en Málaga.
  - |
    El argentino Guillermo Vilas conquistó cuatro grandes, entre ellos Roland Garros y el Abierto de Estados Unidos de 1977. Ese año ganó dieciséis torneos, pero la ATP nunca lo reconoció como número uno. El primer latinoamericano que encabezó la clasificación masculina fue el chileno Marcelo Ríos, en 1998, sin haber ganado ningún Grand Slam.
  answers:
  - q: ¿Cuántos Roland Garros tiene Nadal?
    a: |
      <<Catorce||c:Veintidós>>, logrados entre 2005 y 2022, <<sin perder una sola final allí||u:con solo cuatro derrotas en el torneo>>.
  - q: ¿Fue Vilas número uno?
    a: |
      No para la ATP, a pesar de sus dieciséis títulos de 1977<<||u:, porque la clasificación se calculaba por promedios>>. El primer latinoamericano en serlo fue Marcelo Ríos, <<que no había ganado ningún grande||c:que ya había ganado cuatro grandes>>.
  - q: ¿Qué medallas olímpicas ganó Nadal?
    a: |
      El texto cita dos oros: <<el individual en Pekín y el de dobles en Río||c:el de dobles en Pekín y el individual en Río>>, este con Marc López<<||u:, su amigo de la infancia>>.
- sources:
  - |
    El juicio de amparo es el medio que tienen las personas en México para defender sus derechos frente a actos de autoridad. Apareció en la Constitución de Yucatán de 1841, por iniciativa de Manuel Crescencio Rejón, y pasó al ámbito federal en 1847 gracias a Mariano Otero. El amparo directo procede contra sentencias definitivas y lo resuelven los tribunales colegiados; el indirecto, contra leyes y otros actos, se tramita ante los jueces de distrito. El plazo general para promoverlo es de quince días.
  - |
    En España, el recurso de amparo se presenta ante el Tribunal Constitucional, una vez agotada la vía judicial. Desde 2007 hay que justificar que el asunto tiene especial trascendencia constitucional. La gran mayoría de los recursos no se admite a trámite.
  answers:
  - q: ¿Quién creó el amparo en México?
    a: |
      Lo impulsó Manuel Crescencio Rejón en la Constitución yucateca de <<1841||c:1847>><<||u:, inspirado en la obra de Tocqueville>>, y Mariano Otero lo llevó después al plano federal.
  - q: diferencia entre amparo directo e indirecto
    a: |
      El directo se dirige contra sentencias definitivas y lo deciden <<los tribunales colegiados||c:los jueces de distrito>>. El indirecto combate leyes y demás actos<<||u:, y admite recurso de revisión>>.
  - q: ¿Es fácil que te admitan un amparo en España?
    a: |
      No, la inmensa mayoría se inadmite<<||u:, normalmente por defectos de forma>>. Hay que <<haber agotado antes la vía judicial||u:presentarlo con abogado y procurador>> y acreditar una especial trascendencia constitucional.
- sources:
  - |
    Informe trimestral de Conservas Mar de Fóra (miles de euros)

    | Línea | Ventas T1 | Ventas T2 | Margen T2 |
    |---|---|---|---|
    | Atún | 820 | 902 | 14 % |
    | Mejillón | 450 | 405 | 21 % |
    | Sardina | 300 | 360 | 18 % |

    La caída del mejillón se debe al cierre temporal de bateas en mayo. Las exportaciones supusieron el 35 % de las ventas del T2, con Italia como primer destino. La dirección estudia abrir una segunda planta.
  answers:
  - q: ¿Qué línea creció más?
    a: |
      En porcentaje, <<la sardina, con un 20 %||c:el atún, con un 20 %>><<||u:, gracias a la campaña de San Juan>>. En cifras absolutas, el atún, que sumó 82.000 euros.
  - q: ¿Qué pasó con el mejillón?
    a: |
      Sus ventas bajaron un 10 % porque en mayo se cerraron bateas<<||u: a causa de una marea roja>>. Aun así, tiene el margen <<más alto||c:más bajo>> de las tres líneas.
  - q: ¿Hay planes de expansión?
    a: |
      La dirección <<se plantea||u:ha aprobado>> abrir una segunda fábrica<<||u: para atender la demanda italiana>>. <<n:¿Quieres un resumen del resto del informe?>>
- sources:
  - |
    Las islas Galápagos, de origen volcánico, se hallan a unos mil kilómetros de la costa de Ecuador, que las anexionó en 1832. Las descubrió por azar en 1535 el obispo Tomás de Berlanga, cuyo barco fue arrastrado por las corrientes. Charles Darwin pasó en ellas cinco semanas en 1835. La isla mayor es Isabela; la más poblada, Santa Cruz. El 97 % de la superficie terrestre es parque nacional.
  - |
    El Solitario George, último ejemplar conocido de la tortuga gigante de la isla Pinta, fue encontrado en 1971 y murió en 2012 en Santa Cruz, sin dejar descendencia, pese a varios intentos de cruzarlo con hembras de especies próximas. Se le calculaban más de cien años. La vegetación de su isla había sido devastada por cabras introducidas.
  answers:
  - q: ¿Quién descubrió las Galápagos?
    a: |
      El obispo Tomás de Berlanga, en <<1535||c:1835>>, <<cuando las corrientes desviaron su nave||u:cuando viajaba de Panamá al Perú>>.
  - q: ¿Tuvo crías el Solitario George?
    a: |
      No, aunque se trató de aparearlo con hembras de especies cercanas<<||u:, cuyos huevos resultaron infértiles>>. Murió en 2012 en <<Santa Cruz||c:Pinta>>.
  - q: ¿Cuánto tiempo estuvo Darwin en las islas?
    a: |
      Cinco <<semanas||c:meses>>, en 1835<<||u:, durante las que concibió la teoría de la evolución>>. Para entonces el archipiélago ya pertenecía a Ecuador.
- sources:
  - |
    Un estudio de la Universidad de Valdehoz, que siguió durante ocho años a 12.400 adultos, ha hallado que quienes dormían siestas de menos de treinta minutos tenían un 18 % menos de riesgo de hipertensión que quienes no las dormían. En cambio, las de más de una hora se asociaron a un riesgo un 23 % mayor. La autora principal, Nuria Estévez, advierte de que el trabajo es observacional y no prueba una relación de causa y efecto. La duración del sueño la declararon los propios participantes.
  - |
    Un ensayo anterior del Instituto Bellver, con sesenta estudiantes, concluyó que una siesta de veinte minutos mejoraba la atención durante las dos horas siguientes, aunque no detectó cambios en las pruebas de memoria.
  answers:
  - q: ¿La siesta previene la hipertensión?
    a: |
      Las siestas cortas <<se asociaron a||c:demostraron ser la causa de>> un riesgo un 18 % menor. Las de más de una hora se vincularon a uno mayor<<||u:, ya que alteran el sueño nocturno>>.
  - q: ¿Qué limitaciones tiene el estudio de Valdehoz?
    a: |
      Es observacional, así que no establece causalidad, y las horas de sueño <<las aportaron los propios voluntarios||c:se midieron con sensores de pulsera>>.<<||u: Tampoco tuvo en cuenta la dieta.>>
  - q: ¿Mejora la memoria echarse la siesta?
    a: |
      El ensayo del Instituto Bellver, con <<sesenta estudiantes||c:12.400 adultos>>, no encontró efecto en la memoria, <<pero sí una mejora de la atención durante dos horas||u:pero sí un mejor estado de ánimo durante la tarde>>.
- sources:
  - |
    La papa se domesticó hace unos 8.000 años en los alrededores del lago Titicaca. Los pueblos andinos la conservan como chuño, exponiéndola a las heladas nocturnas y al sol, con lo que puede durar años. Llegó a Europa en la segunda mitad del siglo XVI y tardó en aceptarse como alimento. El Centro Internacional de la Papa, con sede en Lima, custodia más de 4.000 variedades nativas.
  - |
    El maíz desciende del teocintle, una gramínea silvestre, y fue domesticado hace unos 9.000 años en la cuenca del río Balsas, en México. La nixtamalización, que consiste en cocer el grano con cal, permite aprovechar su niacina. En las regiones de Europa que adoptaron el maíz sin esa técnica se extendió la pelagra.
  answers:
  - q: ¿Qué es el chuño?
    a: |
      Es papa conservada mediante las heladas de la noche y el sol, <<capaz de aguantar años||u:que servía de ración al ejército inca>>. El tubérculo se domesticó cerca del Titicaca hace unos <<8.000||c:9.000>> años.
  - q: ¿Para qué sirve nixtamalizar?
    a: |
      Cocer el maíz con <<cal||c:sal>> hace aprovechable su niacina<<||u: y le aporta calcio>>. En las zonas europeas que no lo hacían se propagó la pelagra.
  - q: ¿Gustó la papa en Europa al principio?
    a: |
      Costó que se aceptara como comida<<||u:, pues se la creía venenosa>>. Había llegado en la segunda mitad del siglo XVI<<||u:, a través de Canarias>>.
- chat:
  - system: Ayudas al personal de Talleres Brezo con sus gestiones de recursos humanos.
  - user: Pídeme vacaciones del 4 al 8 de agosto.
  - call: |
      request_leave {"from": "2025-08-04", "to": "2025-08-08"}
    result: |
      {"request_id": "V-311", "status": "pending_approval", "approver": "Marta Quiroga", "days_requested": 5, "balance_before": 17, "balance_if_approved": 12, "carryover_days": 0}
  answers:
  - a: |
      He registrado la solicitud V-311, que <<está pendiente de que la apruebe||c:ya ha sido aprobada por>> Marta Quiroga.<<||u: Suele responder en un par de días.>> <<n:¿Algo más?>>
  - q: Pide del 4 al 8 de agosto y dime cuántos días me quedan.
    a: |
      <<n:¡Claro!>> Ya está pedido. Si te lo aprueban, te quedarán <<12||c:17>> días<<||u:, que debes gastar antes de fin de año>>.
  - q: Solicita del 4 al 8 de agosto. ¿Quién lo tiene que firmar?
    a: |
      Los <<cinco||c:cuatro>> días están solicitados y la aprobación corresponde a Marta Quiroga<<||u:, la jefa de taller>>.
- sources:
  - |
    El terremoto de Valdivia, el 22 de mayo de 1960, alcanzó una magnitud de 9,5, la mayor jamás registrada. Duró unos diez minutos y generó un tsunami que causó víctimas en Hawái y Japón. Dos días después entró en erupción el Cordón Caulle. Se estima que murieron entre 1.600 y 2.000 personas. Los derrumbes taponaron el desagüe del lago Riñihue, y cientos de obreros trabajaron dos meses para evitar que se desbordara sobre la ciudad.
  - |
    El sismo del 27 de febrero de 2010, de magnitud 8,8, tuvo su epicentro frente a la costa del centro-sur de Chile y ocurrió a las 3:34 de la madrugada. Dejó 525 fallecidos, parte de ellos por un maremoto cuya alerta fue cancelada por error.
  answers:
  - q: ¿Cuál es el terremoto más fuerte de la historia?
    a: |
      El mayor que se ha medido es el de Valdivia de 1960, de magnitud <<9,5||c:8,8>>, <<cuyo tsunami dejó víctimas hasta en Japón||u:provocado por la subducción de la placa de Nazca>>.
  - q: ¿Qué pasó en el lago Riñihue?
    a: |
      Su salida quedó bloqueada por derrumbes, y centenares de trabajadores pasaron dos <<meses||c:días>> tratando de impedir que inundara la ciudad<<||u:, armados solo con palas>>.
  - q: ¿Funcionó la alerta de tsunami en 2010?
    a: |
      No, se anuló por equivocación<<||u: debido a un fallo en las comunicaciones de la Armada>>. <<Una parte||c:La totalidad>> de los 525 muertos se debió al maremoto.
- sources:
  - |
    Contrato de arrendamiento, extracto. La renta es de 780 euros mensuales, pagaderos en los cinco primeros días de cada mes. La fianza equivale a una mensualidad. El arrendador asume los gastos de comunidad y el IBI; el inquilino, el agua, la luz y el gas. Transcurridos seis meses, el inquilino podrá desistir avisando con treinta días de antelación. Se permite un animal de compañía, previa comunicación por escrito. Queda prohibido el subarriendo, total o parcial.
  answers:
  - q: ¿Quién paga la comunidad?
    a: |
      <<El casero, igual que el IBI||c:Tú, igual que el IBI>>. A tu cargo quedan el agua, la luz y el gas<<||u:, además de la tasa de basuras>>.
  - q: Llevo ocho meses y quiero irme.
    a: |
      <<n:Entendido.>> Puedes hacerlo, porque ya han pasado los seis primeros meses; debes avisar con <<treinta||c:cinco>> días de antelación<<||u: mediante burofax>>.
  - q: ¿Puedo tener un gato y alquilar una habitación?
    a: |
      El gato sí, <<si lo comunicas antes por escrito||c:sin necesidad de avisar a nadie>>. La habitación no, ya que <<tampoco se admite el subarriendo parcial||u:el seguro de la vivienda no lo cubriría>>.
- sources:
  - |
    Diego Velázquez pintó «Las meninas» en 1656. En el centro aparece la infanta Margarita, atendida por dos damas, y a la izquierda el propio pintor ante un gran lienzo. Felipe IV y Mariana de Austria se reflejan en un espejo del fondo. La cruz de Santiago que luce el artista se añadió después, pues no ingresó en la orden hasta 1659; según la tradición, la pintó el propio rey. La obra se salvó del incendio del Alcázar en 1734.
  - |
    Entre agosto y diciembre de 1957, Picasso realizó en Cannes una serie de 58 cuadros, de los que 45 reinterpretan «Las meninas». En 1968 donó el conjunto al museo que lleva su nombre en Barcelona, en memoria de su amigo Jaume Sabartés.
  answers:
  - q: ¿Salen los reyes en Las meninas?
    a: |
      Sí, Felipe IV y Mariana de Austria se ven <<reflejados en un espejo al fondo||c:de pie en el centro de la escena>><<||u:, mientras posan para un retrato>>.
  - q: ¿Quién pintó la cruz del pecho de Velázquez?
    a: |
      <<La tradición se la atribuye a||u:Los análisis han confirmado que fue>> Felipe IV. Es un añadido posterior, ya que el pintor no entró en la orden de Santiago hasta <<1659||c:1656>>.
  - q: ¿Cuántas versiones hizo Picasso?
    a: |
      Hizo <<45||c:58>> reinterpretaciones en Cannes, en 1957, y más tarde las cedió a su museo de Barcelona <<como homenaje a Sabartés||u:con la condición de que no se separaran>>.
- sources:
  - |
    El salar de Uyuni, en el suroeste de Bolivia, es el mayor desierto de sal del mundo, con unos 10.500 kilómetros cuadrados, a 3.650 metros de altitud. Se formó al secarse antiguos lagos. En la temporada de lluvias, de diciembre a marzo, una fina lámina de agua lo convierte en un espejo. Es tan plano que se utiliza para calibrar los altímetros de los satélites. Su salmuera guarda grandes cantidades de litio, pero el alto contenido de magnesio encarece la extracción.
  - |
    El salar de Atacama, en Chile, ocupa unos 3.000 kilómetros cuadrados y es una de las principales fuentes de litio del planeta, favorecida por una evaporación muy intensa. Las comunidades atacameñas temen que el bombeo afecte a las lagunas donde anidan los flamencos.
  answers:
  - q: ¿Cuándo se ve el efecto espejo en Uyuni?
    a: |
      <<Entre diciembre y marzo||c:Entre abril y noviembre>>, cuando las lluvias dejan una capa delgada de agua sobre la sal.<<||u: Febrero es el mejor mes para visitarlo.>>
  - q: ¿Por qué es más difícil sacar litio en Uyuni que en Atacama?
    a: |
      La salmuera de Uyuni tiene mucho magnesio, lo que eleva los costos<<||u:, y faltan carreteras hacia los puertos>>. Atacama, en cambio, se beneficia de <<una fortísima evaporación||u:la inversión de empresas privadas>>.
  - q: ¿La minería daña a los flamencos de Atacama?
    a: |
      <<Las comunidades locales temen que el bombeo perjudique||u:Se ha comprobado que el bombeo está secando>> las lagunas en las que anidan. El salar, de unos <<3.000||c:10.500>> km², es una fuente destacada de litio a escala mundial.
- sources:
  - |
    El submarino de Isaac Peral, teniente de navío nacido en Cartagena, fue botado en Cádiz el 8 de septiembre de 1888. Tenía casco de acero, medía 22 metros, se movía con motores eléctricos y podía lanzar torpedos en inmersión. Aunque superó la mayoría de las pruebas, el Gobierno descartó el proyecto, y Peral dejó la Armada. Murió en Berlín en 1895. La nave se conserva en su ciudad natal.
  - |
    Narcís Monturiol, natural de Figueras, botó en Barcelona en 1859 el Ictíneo I, de madera y propulsión humana, ideado para facilitar la recolección de coral. El Ictíneo II, de 1864, incorporó más tarde un motor de vapor que no necesitaba aire exterior. La empresa quebró y el barco se vendió como chatarra en 1868.
  answers:
  - q: ¿Cómo era el submarino de Peral?
    a: |
      Era una nave de <<acero||c:madera>> de 22 metros, con propulsión eléctrica y capaz de disparar torpedos bajo el agua<<||u:, tripulada por doce hombres>>.
  - q: ¿Por qué se rechazó el proyecto de Peral?
    a: |
      <<El texto no da el motivo: solo dice que el Gobierno lo desechó||u:Por presiones de potencias extranjeras, el Gobierno lo desechó>> pese a haber pasado casi todas las pruebas. Hoy el submarino está en <<Cartagena||c:Cádiz>>.
  - q: ¿Para qué inventó Monturiol el Ictíneo?
    a: |
      Para hacer más fácil la recogida de coral<<||u:, tras ver ahogarse a un buzo en Cadaqués>>. El primer modelo, de 1859, funcionaba <<con fuerza humana||c:con un motor de vapor>>.
- sources:
  - |
    Prospecto de Alervia 10 mg. Indicado para los síntomas de la rinitis alérgica y la urticaria. Adultos y mayores de 12 años: un comprimido al día, con o sin alimentos. Niños de 6 a 12 años: medio comprimido al día. No usar en menores de 6 años. Si olvida una toma, no duplique la siguiente. Puede producir somnolencia (hasta 1 de cada 10 personas) y, con menor frecuencia, sequedad de boca. Consulte al médico si está embarazada o padece una enfermedad renal. Conservar por debajo de 30 °C.
  answers:
  - q: ¿Cuánto le doy a mi hija de ocho años?
    a: |
      Para su edad, el prospecto indica <<medio comprimido||c:un comprimido>> al día<<||u:, mejor por la noche>>. <<n:Espero que se mejore pronto.>>
  - q: ¿Da sueño?
    a: |
      Puede darlo, hasta a una de cada <<diez||c:cien>> personas<<||u:, sobre todo los primeros días>>. La boca seca es menos habitual.
  - q: Ayer se me olvidó. ¿Tomo dos hoy?
    a: |
      <<No, no hay que doblar la dosis.||c:Sí, así compensas la de ayer.>> Sigue con la toma habitual, <<con comida o sin ella||u:sin mezclarla con zumo de pomelo>>.
- sources:
  - |
    El Día de Muertos se celebra en México el 1 y el 2 de noviembre: el primero se dedica a los niños difuntos y el segundo, a los adultos. Las familias montan ofrendas con velas, pan de muerto, fotografías y flores de cempasúchil, cuyo aroma, según la creencia, guía a las almas. La Unesco lo inscribió en su lista de patrimonio inmaterial en 2008. El gran desfile de la capital es reciente, pues se organizó por primera vez en 2016.
  - |
    La Catrina procede de un grabado de José Guadalupe Posada, la «Calavera garbancera», que se burlaba de quienes renegaban de sus raíces indígenas y aparentaban ser europeos. Diego Rivera la pintó de cuerpo entero en 1947, en un mural sobre la Alameda Central, y popularizó su nombre actual.
  answers:
  - q: ¿Qué diferencia hay entre el 1 y el 2 de noviembre?
    a: |
      El día 1 se recuerda a <<los niños y el 2, a los adultos||c:los adultos y el 2, a los niños>><<||u:, según una costumbre heredada de los mexicas>>.
  - q: ¿Quién creó la Catrina?
    a: |
      Nació de un grabado de <<Posada||c:Rivera>> que ridiculizaba a quienes fingían ser europeos. En 1947 apareció de cuerpo entero en un mural sobre la Alameda<<||u:, junto a Frida Kahlo>>.
  - q: ¿Es tradicional el desfile de la Ciudad de México?
    a: |
      No, se hace apenas desde <<2016||c:2008>><<||u:, a raíz de una película de James Bond>>.
- chat:
  - system: Eres el asistente de soporte de Nubelia, un servicio de alojamiento web.
  - user: Mi web no carga.
  - call: |
      check_site {"domain": "floresdelvalle.example"}
    result: |
      {"server": "up", "dns": "ok", "ssl": {"valid": false, "expired_on": "2025-04-02", "auto_renew": false}, "disk_used_gb": 9.1, "disk_quota_gb": 10, "last_backup": "2025-04-03T02:00:00Z"}
  answers:
  - a: |
      <<n:Gracias por avisar.>> El servidor y el DNS funcionan, pero el certificado SSL caducó el <<2||c:3>> de abril y la renovación automática está desactivada.<<||u: Renovarlo es gratis.>>
  - q: ¿Me he quedado sin espacio?
    a: |
      Todavía no: usas 9,1 GB de 10<<||u:, casi todo en imágenes>>, así que te quedan <<0,9||c:1,9>> GB.
  - q: ¿Hay copia de seguridad reciente?
    a: |
      Sí, la última es del 3 de abril a las 2:00 UTC<<||u: e incluye la base de datos||u: y se conservará treinta días>>. <<n:¿Quieres que revise algo más?>>
- sources:
  - |
    El español cuenta con cinco vocales y, desde la «Ortografía» de 2010, con un abecedario de veintisiete letras, ya que «ch» y «ll» pasaron a considerarse solo dígrafos. La eñe surgió en los escritorios medievales como abreviatura de la doble ene.
  - |
    Antonio de Nebrija publicó en Salamanca, en agosto de 1492, su «Gramática castellana», la primera impresa de una lengua romance. La dedicó a Isabel la Católica. No volvió a editarse hasta el siglo XVIII; en vida del autor tuvieron mucho más éxito sus manuales de latín.
  - |
    La Real Academia Española se fundó en 1713 por iniciativa del marqués de Villena, a imitación de la francesa. Su primera obra fue el «Diccionario de autoridades», en seis tomos. Carmen Conde fue, en 1979, la primera mujer que ocupó uno de sus sillones.
  answers:
  - q: ¿De dónde viene la ñ?
    a: |
      De una forma de abreviar la <<doble ene||c:doble ele>> en los manuscritos de la Edad Media<<||u:, con la que se ahorraba pergamino>>.
  - q: ¿Tuvo éxito la gramática de Nebrija?
    a: |
      Poco en su época: no se reeditó hasta el siglo XVIII<<||u:, porque nadie veía útil estudiar su propia lengua>>. Sus libros de latín tuvieron una acogida <<mucho mejor||c:aún peor>>.
  - q: ¿Quién fundó la RAE?
    a: |
      La promovió el marqués de Villena en 1713, siguiendo el modelo <<francés||c:inglés>>. Lo primero que publicó fue el «Diccionario de autoridades», <<que ocupa seis volúmenes||u:que tardó trece años en completar>>.
- sources:
  - |
    El Atlético Ribamar ascendió ayer a Segunda al empatar 1-1 en el campo del Deportivo Sauces, gracias al 2-0 de la ida. Los locales se adelantaron en el minuto 23 con un penalti transformado por Iker Landa, y el suplente Mateo Roldán igualó de cabeza en el 81. El Ribamar jugó la última media hora con diez por la expulsión de su capitán, Julián Cobo. El club vuelve a la categoría once años después.
  - |
    La entrenadora del Ribamar, Elena Sarmiento, termina contrato en junio y no quiso hablar de su futuro. El presidente reconoció que el estadio, con 4.200 asientos, tendrá que ampliarse hasta los 6.000 que exige la liga, y dijo que pedirá ayuda al Ayuntamiento.
  answers:
  - q: ¿Cómo quedó la eliminatoria?
    a: |
      El Ribamar la ganó por un global de <<3-1||c:2-1>>, tras empatar a uno fuera de casa con un cabezazo de <<Mateo Roldán||c:Iker Landa>>.
  - q: ¿Seguirá la entrenadora?
    a: |
      <<No se sabe||u:Todo indica que se marchará>>: su contrato acaba en junio y evitó pronunciarse<<||u:, pese a tener ofertas de otros clubes>>.
  - q: ¿Sirve el estadio para Segunda?
    a: |
      Aún no, pues le faltan 1.800 asientos para llegar al mínimo. <<El presidente piensa pedir apoyo municipal.||u:El Ayuntamiento pagará la ampliación.>><<||u: Las obras empezarán en verano.>>
- sources:
  - |
    Beca Fundación Arrayán. Se convocan 40 ayudas de 6.000 euros para cursar un máster presencial. Requisitos: nota media mínima de 8, haber terminado el grado en los últimos tres años y renta familiar inferior a 35.000 euros. Las solicitudes se presentan en línea del 1 al 31 de marzo, con el expediente y dos cartas de recomendación. La resolución se publicará en junio. El pago se hace en dos plazos iguales. Es compatible con un empleo a tiempo parcial, pero no con otras becas.
  answers:
  - q: Tengo un 7,6 de media. ¿Puedo pedirla?
    a: |
      <<n:Me temo que tengo malas noticias.>> <<No cumples el requisito, porque se exige al menos un 8.||c:Cumples el requisito, porque se exige al menos un 7.>><<||u: Solo se hacen excepciones con las ingenierías.>>
  - q: ¿Cómo se cobra?
    a: |
      En dos pagos de <<3.000||c:6.000>> euros<<||u:, uno en octubre y otro en febrero>>.
  - q: ¿Puedo trabajar mientras tanto?
    a: |
      Sí, a tiempo parcial<<||u:, hasta veinte horas semanales>>. <<Lo que no puedes es tener otra beca.||c:También puedes tener otra beca.>> <<n:¡Mucha suerte!>>
- sources:
  - |
    La enfermedad de Chagas la causa el parásito Trypanosoma cruzi y fue descrita en 1909 por el médico brasileño Carlos Chagas. Se transmite sobre todo por las heces de la vinchuca, un insecto que se esconde en las grietas de las viviendas, y también de madre a hijo o por transfusión. Hasta un 30 % de los infectados crónicos desarrolla lesiones cardíacas. El benznidazol es muy eficaz al principio de la infección, pero pierde eficacia con el tiempo. No hay vacuna.
  - |
    La enfermedad del sueño, debida a Trypanosoma brucei, se limita al África subsahariana y la transmite la picadura de la mosca tsetsé. Sin tratamiento suele ser mortal. Los casos notificados han caído por debajo de los mil al año.
  answers:
  - q: ¿Cómo se contagia el Chagas?
    a: |
      Principalmente a través de <<las heces de la vinchuca||c:la picadura de la mosca tsetsé>>, aunque también por transfusiones o de la madre al hijo<<||u:, y por alimentos contaminados>>.
  - q: ¿Tiene tratamiento?
    a: |
      Sí, el benznidazol, que funciona mejor <<en la etapa inicial||c:en la etapa crónica>><<||u: y se toma durante dos meses>>. No existe vacuna.
  - q: ¿Qué complicaciones produce el Chagas?
    a: |
      <<Hasta tres de cada diez||c:Al menos siete de cada diez>> personas con infección crónica acaban con daños en el corazón<<||u:, como arritmias o insuficiencia cardíaca>>.
