- sources:
  - |
    La cueva de Altamira, en Cantabria, fue localizada hacia 1868 por Modesto Cubillas. En 1879, María, la hija de ocho años de Marcelino Sanz de Sautuola, reparó en los bisontes del techo. Su padre sostuvo que eran paleolíticos, pero los principales prehistoriadores franceses sospecharon un fraude. Émile Cartailhac se retractó en 1902, cuando Sautuola llevaba catorce años muerto. Hoy el acceso está muy restringido y el público visita una réplica, inaugurada en 2001.
  - |
    La Cueva de las Manos se encuentra en el cañadón del río Pinturas, en la provincia argentina de Santa Cruz. Sus imágenes más antiguas tienen unos 9.300 años. Hay más de ochocientas manos en negativo, la mayoría izquierdas, junto a escenas de caza de guanacos. Fue declarada Patrimonio de la Humanidad en 1999.
  answers:
  - q: ¿Quién vio primero los bisontes de Altamira?
    a: |
      Fue <<María, la hija de Sanz de Sautuola||c:Modesto Cubillas, el descubridor de la cueva>>, en 1879<<||u:, mientras su padre excavaba en la entrada>>.
  - q: ¿Creyeron a Sautuola?
    a: |
      Al principio no: los expertos franceses más destacados pensaron en una falsificación<<||u: por la gran calidad de las pinturas>>. Cartailhac rectificó en 1902, <<cuando Sautuola ya había fallecido||c:todavía en vida de Sautuola>>.
  - q: ¿Qué hay pintado en la Cueva de las Manos?
    a: |
      Más de ochocientas siluetas de manos, en su mayoría izquierdas, <<según señala el pasaje||u:lo que prueba que sus autores eran diestros>>, y cacerías de <<guanacos||c:bisontes>>.
- sources:
  - |
    La central de Itaipú, sobre el río Paraná, pertenece a partes iguales a Paraguay y Brasil, según un tratado de 1973. Empezó a generar en 1984 y tiene veinte turbinas, con 14.000 megavatios en total. Paraguay no consume toda su mitad y cede el excedente a Brasil a cambio de una compensación. El llenado del embalse, en 1982, hizo desaparecer los saltos del Guairá.
  - |
    Yacyretá, aguas abajo en el mismo río, es compartida por Argentina y Paraguay. Su primera turbina entró en servicio en 1994, y su potencia ronda los 3.200 megavatios. El embalse no alcanzó la cota prevista hasta 2011 y obligó a reubicar a decenas de miles de personas, muchas de ellas en Encarnación y Posadas.
  answers:
  - q: ¿De quién es Itaipú?
    a: |
      Es de Paraguay y <<Brasil||c:Argentina>>, mitad y mitad. La energía que Paraguay no usa se la traspasa a su socio <<a cambio de un pago||u:a un precio inferior al de mercado>>.
  - q: ¿Cuál es más potente, Itaipú o Yacyretá?
    a: |
      Itaipú, con 14.000 MW, más del cuádruple que Yacyretá<<||u:; solo la superan algunas represas chinas>>. Además, comenzó a producir diez años <<antes||c:después>>.
  - q: ¿Qué impacto tuvieron estas represas?
    a: |
      El embalse de Itaipú borró los saltos del Guairá<<||u: y extensas áreas de selva>>, mientras que el de Yacyretá forzó el traslado de decenas de miles de habitantes<<||u:, que nunca fueron indemnizados>>.
- sources:
  - |
    Alquiler de coches Rueda Libre: condiciones. Edad mínima, 21 años; los menores de 25 pagan un suplemento de 9 euros al día. Se retiene un depósito de 600 euros en tarjeta de crédito; no se aceptan las de débito. El vehículo se entrega con el tanque lleno y debe devolverse igual; de lo contrario se cobra el combustible más 25 euros de gestión. El kilometraje es ilimitado en la península. Se puede pasar a Portugal sin recargo, pero no embarcar el coche en un ferri.
  answers:
  - q: Tengo 23 años. ¿Cuánto más pago por cuatro días?
    a: |
      El suplemento sería de <<36||c:25>> euros en total<<||u:, y solo podrás elegir coches pequeños>>. <<n:¿Quieres saber algo más?>>
  - q: ¿Puedo dejar el depósito con débito?
    a: |
      <<No, tiene que ser con tarjeta de crédito.||c:Sí, vale cualquier tarjeta bancaria.>> Se retienen 600 euros<<||u:, que se liberan a la semana de devolver el coche>>.
  - q: ¿Puedo ir a Oporto, en Portugal?
    a: |
      <<n:¡Qué buen plan!>> Sí, cruzar a Portugal <<no tiene coste añadido||c:cuesta 9 euros al día>><<||u: y los peajes están incluidos>>.
- sources:
  - |
    Gabriela Mistral, seudónimo de Lucila Godoy Alcayaga, nació en Vicuña en 1889. Fue maestra rural y en 1922 viajó a México, invitada por José Vasconcelos, para colaborar en la reforma educativa. Ese año apareció en Nueva York su primer libro, «Desolación». En 1945 se convirtió en la primera persona latinoamericana en recibir el Nobel de Literatura; el Premio Nacional de Chile no le llegó hasta 1951.
  - |
    Pablo Neruda, cuyo nombre de nacimiento era Neftalí Reyes, conoció a Mistral en Temuco, siendo adolescente. Publicó «Veinte poemas de amor y una canción desesperada» en 1924. En 1939 organizó el viaje del Winnipeg, que llevó a Chile a más de dos mil refugiados españoles. Obtuvo el Nobel en 1971 y murió en septiembre de 1973.
  answers:
  - q: ¿A qué fue Gabriela Mistral a México?
    a: |
      Fue en 1922, por invitación de <<Vasconcelos||c:Neruda>>, para participar en la reforma de la enseñanza<<||u: y fundar bibliotecas populares>>.
  - q: ¿Se conocían Mistral y Neruda?
    a: |
      Sí, coincidieron en <<Temuco||c:Vicuña>> cuando él era un adolescente<<||u:, y ella le descubrió a los novelistas rusos>>. Ambos acabarían ganando el Nobel.
  - q: ¿Qué fue el Winnipeg?
    a: |
      En el Winnipeg llegaron a Chile, en 1939, más de dos mil refugiados de España, <<en un viaje organizado por Neruda||u:en un viaje que terminó en Valparaíso||c:en un viaje organizado por Mistral>>.
- sources:
  - |
    El fenómeno de El Niño es un calentamiento anómalo de las aguas superficiales del Pacífico ecuatorial central y oriental, ligado al debilitamiento de los vientos alisios. Se repite de forma irregular, cada dos a siete años. Suele traer lluvias intensas a las costas de Ecuador y del norte del Perú, y sequía a Indonesia y Australia. Los pescadores peruanos le dieron ese nombre porque notaban el agua cálida hacia Navidad. Durante los episodios fuertes, la anchoveta se desplaza al sur o a mayor profundidad.
  - |
    La Niña es la fase opuesta: los alisios se intensifican y el Pacífico oriental se enfría. Tiende a favorecer los huracanes en el Atlántico y a reducir las lluvias en la pampa argentina. Puede prolongarse dos o tres años seguidos.
  answers:
  - q: ¿Por qué se llama El Niño?
    a: |
      Porque los pescadores <<del Perú||c:de Ecuador>> advertían el calentamiento del mar en torno a la Navidad<<||u:, ya en tiempos de la colonia>>.
  - q: ¿Cómo afecta La Niña a Argentina?
    a: |
      <<Suele traer menos||c:Suele traer más>> lluvias a la pampa<<||u:, con fuertes pérdidas en la soja y el maíz>>, y puede durar dos o tres años consecutivos.
  - q: ¿Cada cuánto ocurre El Niño y qué le pasa a la pesca?
    a: |
      Aparece sin periodicidad fija, con intervalos de dos a siete años<<||u:, cada vez más cortos por el cambio climático>>. Cuando es intenso, la anchoveta <<se va hacia el sur o a aguas más hondas||u:muere en masa por falta de nutrientes>>.
- chat:
  - system: Eres el asistente de pedidos del restaurante La Olla de Barro.
  - user: ¿Qué tienen sin gluten?
  - call: |
      get_menu {}
    result: |
      {"currency": "MXN", "dishes": [{"name": "Sopa de tortilla", "price": 85, "gluten_free": true, "vegetarian": false, "available": true}, {"name": "Mole poblano", "price": 170, "gluten_free": false, "allergens": ["peanut", "sesame"], "available": true}, {"name": "Tlacoyos", "price": 95, "gluten_free": true, "vegetarian": true, "available": false}], "delivery_fee": 35}
  answers:
  - a: |
      <<n:¡Buenas tardes!>> Sin gluten tenemos la sopa de tortilla, a $85<<||u:, que se prepara en una zona aparte>>. Los tlacoyos tampoco lo llevan, <<pero ahora no están disponibles||c:y puede pedirlos ahora mismo>>.
  - q: Soy alérgico al cacahuate. ¿Puedo pedir el mole?
    a: |
      <<No, contiene cacahuate, además de ajonjolí||c:Sí, su único alérgeno es el ajonjolí>><<||u: y almendra>>. <<n:Gracias por avisarnos.>>
  - q: ¿Cuánto sería por dos sopas a domicilio?
    a: |
      Serían <<$205||c:$170>> con el envío incluido<<||u:, y llegarían en unos 40 minutos>>. <<n:¿Se las pido?>>
- sources:
  - |
    El acueducto de Segovia se construyó probablemente a comienzos del siglo II. Llevaba el agua desde la sierra a lo largo de unos quince kilómetros. Su tramo monumental tiene 167 arcos y alcanza 28 metros de altura en la plaza del Azoguejo. Los sillares de granito están colocados sin argamasa. En tiempos de los Reyes Católicos se reconstruyeron 36 arcos. Una leyenda cuenta que lo levantó el diablo en una sola noche.
  - |
    El acueducto de los Milagros abastecía a Augusta Emerita, la actual Mérida, desde el embalse de Proserpina. Sus pilares, de hasta 25 metros, alternan el granito con hiladas de ladrillo rojo. La ciudad había sido fundada en el 25 a. C. para asentar a veteranos de las guerras cántabras.
  answers:
  - q: ¿De cuándo es el acueducto de Segovia?
    a: |
      <<Lo más probable es que date||u:Una inscripción confirma que data>> de principios del siglo II. Con los Reyes Católicos se rehicieron 36 de sus arcos<<||u:, dañados en un ataque musulmán>>.
  - q: ¿De qué está hecho el de Segovia?
    a: |
      De bloques de granito <<asentados sin mortero||c:alternados con ladrillo rojo>>, que en su punto del Azoguejo se elevan <<28||c:25>> metros.
  - q: ¿Qué ciudad abastecía el acueducto de los Milagros?
    a: |
      Augusta Emerita, hoy Mérida, <<fundada para alojar a soldados veteranos||u:capital de la provincia de Lusitania>>. El agua venía del embalse de Proserpina<<||u:, a cinco kilómetros de distancia>>.
- sources:
  - |
    En 1974, el químico mexicano Mario Molina y el estadounidense Sherwood Rowland publicaron en «Nature» que los clorofluorocarbonos, usados en aerosoles y refrigeradores, podían destruir el ozono de la estratosfera. La industria puso en duda sus conclusiones. Ambos compartieron el Nobel de Química de 1995 con Paul Crutzen, que había estudiado el efecto de los óxidos de nitrógeno.
  - |
    El agujero de ozono de la Antártida fue anunciado en 1985 por tres científicos británicos. Dos años después se firmó el Protocolo de Montreal, que ordenó eliminar esos gases de forma gradual y dio más plazo a los países en desarrollo. Según Naciones Unidas, si se mantienen las políticas actuales, la capa podría recuperarse sobre la Antártida hacia 2066.
  answers:
  - q: ¿Descubrió Mario Molina el agujero de ozono?
    a: |
      No, lo dieron a conocer tres investigadores británicos en 1985<<||u:, con datos de la base Halley>>. Molina había advertido en 1974, junto con <<Rowland||c:Crutzen>>, que los clorofluorocarbonos podían dañar el ozono.
  - q: ¿Qué estableció el Protocolo de Montreal?
    a: |
      Firmado en 1987, dispuso la retirada <<progresiva||c:inmediata>> de esos gases, con más tiempo <<para las naciones en desarrollo||u:y ayuda económica para las naciones en desarrollo>>.
  - q: ¿Cuándo se cerrará el agujero?
    a: |
      La ONU calcula que <<podría ocurrir hacia 2066, si siguen las medidas vigentes||c:ocurrirá hacia 2066 aunque se abandonen las medidas vigentes>>.<<||u: En el Ártico será unos veinte años antes.>>
- sources:
  - |
    Informe de incidente, plataforma de pagos Tucán. El 6 de febrero, entre las 10:05 y las 11:35, falló el 40 % de los cobros con tarjeta. Las transferencias no se vieron afectadas. La causa fue un cambio de configuración que redujo el número de conexiones a la base de datos. La alerta saltó a las 10:20 y el servicio se restableció al revertir el cambio. No hubo cobros duplicados. Acciones: exigir una segunda revisión de los cambios (hecho) y desplegar por fases (pendiente, a cargo de Óscar Benavides).
  answers:
  - q: ¿Cuánto duró la caída y a qué afectó?
    a: |
      Duró <<hora y media||c:quince minutos>> y afectó a cuatro de cada diez cobros con tarjeta<<||u:, unos doce mil en total>>. Las transferencias funcionaron con normalidad.
  - q: ¿Cuál fue la causa?
    a: |
      Un cambio de configuración<<||u: hecho por Óscar Benavides>> que <<recortó||c:aumentó>> las conexiones a la base de datos. Se resolvió al deshacerlo.
  - q: ¿Qué queda por hacer?
    a: |
      Falta <<el despliegue por fases||c:la segunda revisión de los cambios>>, del que se encarga Óscar Benavides<<||u: y que estará listo en marzo>>. <<n:¿Necesitas más detalles?>>
- sources:
  - |
    El cubano José Raúl Capablanca aprendió a jugar al ajedrez a los cuatro años, viendo a su padre. Se proclamó campeón del mundo en 1921 al derrotar a Emanuel Lasker en La Habana, sin perder ninguna partida. Entre 1916 y 1924 no sufrió una sola derrota en competición. Cedió el título en 1927 ante Alexander Alekhine, en Buenos Aires, tras 34 partidas, y nunca se disputó la revancha. Murió en Nueva York en 1942.
  - |
    Ruy López de Segura, clérigo natural de Zafra, publicó en 1561 uno de los primeros tratados de ajedrez de Europa. Da nombre a la apertura española. En 1575 fue vencido en la corte de Felipe II por el italiano Leonardo da Cutri.
  answers:
  - q: ¿A quién le ganó Capablanca el mundial?
    a: |
      A <<Lasker||c:Alekhine>>, en La Habana, en 1921, <<y terminó el encuentro invicto||u:con cuatro victorias y diez tablas>>.
  - q: ¿Por qué no hubo revancha con Alekhine?
    a: |
      <<Las fuentes no indican la razón.||u:No se pusieron de acuerdo sobre la bolsa.>> Capablanca había perdido la corona en 1927, en <<Buenos Aires||c:Nueva York>>, después de 34 partidas.
  - q: ¿Quién fue Ruy López?
    a: |
      Un religioso de Zafra<<||u:, confesor de Felipe II,>> que sacó a la luz un tratado de ajedrez en 1561. La apertura española lleva su nombre<<||u:, aunque no la inventó él>>.
- sources:
  - |
    El voto femenino se aprobó en España el 1 de octubre de 1931, por 161 votos contra 121. Lo defendió la diputada radical Clara Campoamor, frente a Victoria Kent, que pedía aplazarlo. Las españolas votaron por primera vez en unas generales en noviembre de 1933, comicios en los que ninguna de las dos conservó su escaño. Campoamor murió exiliada en Lausana en 1972.
  - |
    En Ecuador, la médica Matilde Hidalgo votó en 1924, después de que el Consejo de Estado resolviera que la Constitución no se lo impedía; el derecho se recogió expresamente en 1929. Argentina lo reconoció por ley en 1947, con el impulso de Eva Perón, y las mujeres lo ejercieron en 1951. México lo estableció a escala federal en 1953.
  answers:
  - q: ¿Qué postura tenía Victoria Kent?
    a: |
      Era partidaria de <<posponer||c:aprobar de inmediato>> el sufragio femenino<<||u:, por temor a la influencia de la Iglesia>>. Se impuso la tesis de Campoamor, por cuarenta votos de diferencia.
  - q: ¿Cuándo votaron por primera vez las argentinas?
    a: |
      En <<1951||c:1947>>, en virtud de una ley <<promovida por Eva Perón||u:que el Congreso aprobó por unanimidad>>.
  - q: ¿Quién fue Matilde Hidalgo?
    a: |
      Una médica que votó en Ecuador en 1924, <<cinco años antes de que el derecho se reconociera de forma expresa||u:y que más tarde fue concejala de la ciudad de Machala>>. El Consejo de Estado había dictaminado que la Constitución <<no lo prohibía||c:lo prohibía>>.
- sources:
  - |
    El café llegó a Colombia en el siglo XVIII, posiblemente de la mano de los jesuitas. El país cultiva casi exclusivamente la especie arábica, en laderas de entre 1.200 y 2.000 metros, y la recolección se hace a mano. La mayoría de las fincas tiene menos de cinco hectáreas. La Federación Nacional de Cafeteros, fundada en 1927, lanzó a finales de los cincuenta el personaje publicitario de Juan Valdez.
  - |
    La especie robusta contiene aproximadamente el doble de cafeína que la arábica, resiste mejor la roya y crece en tierras bajas. Se usa mucho para café soluble. Su mayor productor es Vietnam, mientras que Brasil encabeza la producción mundial de café en conjunto desde el siglo XIX.
  answers:
  - q: ¿Quién llevó el café a Colombia?
    a: |
      <<Pudieron ser||u:Consta que fueron>> los jesuitas, en el siglo <<XVIII||c:XIX>>.
  - q: ¿En qué se diferencia el robusta del arábica?
    a: |
      Tiene más o menos <<el doble||c:la mitad>> de cafeína y aguanta mejor la roya. Se da en zonas bajas y <<se emplea a menudo en el café instantáneo||u:tiene un sabor más amargo y menos aromático>>.
  - q: ¿Cómo se cultiva el café colombiano?
    a: |
      Se siembra en laderas, entre los 1.200 y los 2.000 metros, y se cosecha manualmente<<||u: dos veces al año>>. Predominan las fincas de menos de cinco hectáreas<<||u:, trabajadas por una sola familia>>.
- sources:
  - |
    Biblioteca Municipal de Puerto Alisio

    | Material | Máximo | Plazo | Renovaciones |
    |---|---|---|---|
    | Libros | 5 | 21 días | 2 |
    | Películas | 3 | 7 días | 1 |
    | Novedades | 1 | 14 días | Ninguna |

    No se renueva un ejemplar reservado por otra persona. Cada día de retraso supone dos de suspensión del carné; no hay multas económicas. Abrimos de lunes a viernes de 9 a 20 h y los sábados de 10 a 14 h.
  answers:
  - q: ¿Cuánto puedo tener un libro como máximo?
    a: |
      Hasta <<63||c:42>> días con las dos renovaciones, <<siempre que nadie lo haya reservado||c:aunque otra persona lo haya reservado>>. Las novedades no se renuevan<<||u: por su gran demanda>>.
  - q: Voy a devolver una película tres días tarde. ¿Cuánto pago?
    a: |
      <<n:¡Tranquilo!>> No pagarás nada, pero tendrás el carné suspendido <<seis||c:tres>> días<<||u:, también para el préstamo digital>>.
  - q: ¿Abren el sábado por la tarde?
    a: |
      Los sábados solo abrimos de 10 a 14 h<<||u:, aunque hay un buzón de devoluciones en la puerta>>. <<n:¡Te esperamos!>>
- sources:
  - |
    El mal de altura puede aparecer por encima de los 2.500 metros, por lo general entre seis y doce horas después de llegar. Produce dolor de cabeza, náuseas, cansancio e insomnio. La buena forma física no protege. Para prevenirlo se aconseja no aumentar la altitud a la que se duerme más de 500 metros al día a partir de los 3.000; la acetazolamida acelera la aclimatación. El mate de coca es un remedio tradicional, pero su eficacia no está demostrada.
  - |
    El edema cerebral de altura es una complicación poco frecuente y potencialmente mortal. Se manifiesta con confusión y marcha inestable. Exige descender de inmediato y, si se dispone de ellos, administrar oxígeno y dexametasona. El edema pulmonar causa ahogo en reposo y tos.
  answers:
  - q: ¿Sirve el mate de coca para el mal de altura?
    a: |
      Se usa por tradición, <<pero no se ha probado que funcione||c:y se ha probado que funciona>>. Lo que se recomienda es subir poco a poco<<||u: y beber mucha agua>>; la acetazolamida ayuda a aclimatarse antes.
  - q: Estoy muy en forma, ¿me libro?
    a: |
      No, estar en forma no te protege<<||u:, porque la propensión es genética>>. Los síntomas pueden surgir a más de 2.500 metros, normalmente a las <<seis a doce horas||c:dos o tres semanas>> de llegar.
  - q: ¿Qué se hace ante un edema cerebral de altura?
    a: |
      Hay que bajar cuanto antes<<||u:, al menos mil metros,>> y dar oxígeno y <<dexametasona||c:acetazolamida>> si se tienen a mano.
- sources:
  - |
    La empresa de baterías Voltaria anunció el lunes que invertirá 320 millones de euros en una fábrica en Campoalbo, que prevé abrir en 2028 y que daría empleo directo a 650 personas. El proyecto depende de una subvención de 70 millones que el Gobierno regional aún no ha concedido. La planta producirá celdas de sodio para almacenamiento estacionario, no para automóviles.
  - |
    La plataforma vecinal Salvemos el Arroyo ha presentado alegaciones por el consumo de agua de la instalación. El alcalde, Ramiro Cifuentes, asegura que se usará agua depurada.
  - |
    Por su parte, Voltania Solar, sin relación con la anterior, cerrará en diciembre su taller de paneles de Torreseca, donde trabajan 110 personas, tras dos años de pérdidas.
  answers:
  - q: ¿Es seguro que se construirá la fábrica de Voltaria?
    a: |
      No del todo, porque está supeditada a una ayuda de <<70||c:320>> millones que sigue sin concederse<<||u:, aunque se espera para este otoño>>.
  - q: ¿Qué fabricará y cuánta gente empleará?
    a: |
      Hará celdas de sodio para <<almacenamiento estacionario||c:coches eléctricos>> y prevé 650 puestos directos<<||u:, además de unos dos mil indirectos>>.
  - q: ¿Va a cerrar Voltaria algún centro?
    a: |
      Los textos no mencionan ningún cierre suyo. Quien clausura un taller en Torreseca es Voltania Solar, <<una compañía ajena a ella||c:una de sus filiales>>, <<después de dos años en números rojos||u:incapaz de competir con los paneles asiáticos>>.
- chat:
  - system: Eres el asistente de trámites de la Municipalidad de San Telmo del Río.
  - user: ¿Cómo va mi permiso de obra 2025-774?
  - call: |
      get_permit {"file": "2025-774"}
    result: |
      {"status": "on_hold", "submitted": "2025-05-06", "received_documents": ["application_form", "property_deed"], "missing_documents": ["signed_floor_plan"], "deadline_to_submit": "2025-06-10", "fee_paid": true, "work_may_start": false}
  answers:
  - a: |
      El expediente está detenido: falta <<el plano firmado||c:la escritura de propiedad>>. Tiene hasta el 10 de junio para entregarlo<<||u:; de lo contrario, se archivará>>. <<n:Quedo a su disposición.>>
  - q: ¿Puedo empezar ya la obra del 2025-774?
    a: |
      <<n:Comprendo su apuro.>> <<Todavía no, el trámite está en espera.||c:Sí, el permiso ya está concedido.>> Falta el plano firmado<<||u: por un arquitecto colegiado>>.
  - q: ¿Debo algo por el trámite 2025-774?
    a: |
      La tasa <<figura como pagada||c:figura como impaga>>. Lo pendiente es el plano firmado, <<con plazo hasta el 10 de junio||u:que puede enviar por correo electrónico>>.
- sources:
  - |
    La Armada que Felipe II envió contra Inglaterra zarpó de Lisboa en mayo de 1588 con unos 130 barcos. La mandaba el duque de Medina Sidonia, nombrado tras la muerte de Álvaro de Bazán. Debía escoltar desde Flandes al ejército de Alejandro Farnesio, pero el encuentro nunca se produjo. Dispersada por brulotes en Calais, regresó rodeando Escocia e Irlanda, donde los temporales hundieron más de veinte naves. Volvieron a puerto unos dos tercios de los buques.
  - |
    En 1589, Isabel I respondió con la llamada Contraarmada, dirigida por Francis Drake y John Norris. Fracasó ante La Coruña, en cuya defensa destacó María Pita, y tampoco logró sublevar Lisboa. Perdió miles de hombres, muchos por enfermedad. La paz se firmó en Londres en 1604.
  answers:
  - q: ¿Quién mandaba la Armada de 1588?
    a: |
      <<El duque de Medina Sidonia||c:Alejandro Farnesio>>, <<designado al fallecer Álvaro de Bazán||u:que carecía de experiencia en el mar>>.
  - q: ¿Se perdió toda la flota?
    a: |
      No, regresaron aproximadamente <<dos de cada tres||c:uno de cada tres>> barcos. Más de veinte naufragaron por las tormentas en el viaje de vuelta<<||u:, y muchos supervivientes fueron ejecutados>>.
  - q: ¿Qué fue la Contraarmada?
    a: |
      La réplica inglesa de 1589, al mando de Drake y Norris, que no tuvo éxito ni en La Coruña ni en Lisboa. <<Costó miles de vidas, en buena parte por enfermedades.||u:Drake cayó en desgracia ante la reina a su regreso.||u:Fue la mayor derrota naval de la historia inglesa.>>
- sources:
  - |
    El río Amazonas nace en los Andes peruanos y desemboca en el Atlántico con un caudal medio de unos 209.000 metros cúbicos por segundo, el mayor del mundo. Se discute si es más largo que el Nilo, pues el resultado depende de dónde se sitúen la fuente y la desembocadura. Francisco de Orellana lo recorrió en 1542. Cerca de Manaos recibe al río Negro, y las aguas de ambos corren varios kilómetros sin mezclarse, por sus diferencias de temperatura, velocidad y densidad.
  - |
    El Orinoco, de unos 2.140 kilómetros, discurre en su mayor parte por Venezuela. Un canal natural, el Casiquiare, lo comunica con el río Negro y, por tanto, con la cuenca amazónica. Humboldt lo navegó en 1800. Sus fuentes no se alcanzaron hasta 1951.
  answers:
  - q: ¿Es el Amazonas el río más largo?
    a: |
      <<Es una cuestión debatida||c:Nadie discute que lo es>>: todo depende de qué puntos se tomen como nacimiento y final. Sí es el más caudaloso<<||u:, con una quinta parte del agua fluvial del planeta>>.
  - q: ¿Están conectados el Orinoco y el Amazonas?
    a: |
      Sí, por el Casiquiare, un cauce <<natural||c:artificial>> que enlaza el Orinoco con el río Negro, afluente del Amazonas.<<||u: Solo es navegable en época de lluvias.>>
  - q: ¿Por qué no se mezclan las aguas en Manaos?
    a: |
      Porque los dos ríos tienen distinta densidad, velocidad y <<temperatura||u:acidez>>, de modo que avanzan separados <<durante varios kilómetros||c:hasta llegar al Atlántico>>.
- sources:
  - |
    Programa Puntos Girasol. Se obtiene un punto por cada euro de compra, y el doble los miércoles. No dan puntos las tarjetas regalo ni el combustible. Cada 200 puntos se canjean por un vale de 3 euros, válido durante sesenta días. Los puntos caducan a los doce meses de obtenerse. Quienes acumulan 2.500 en un año pasan al nivel Oro, con reparto a domicilio gratuito en pedidos de más de 40 euros. Los puntos no pueden transferirse a otra persona.
  answers:
  - q: Si gasto 100 euros en comida un miércoles, ¿qué consigo?
    a: |
      Sumarías <<200||c:100>> puntos, justo lo necesario para un vale de 3 euros, que dura <<sesenta días||c:doce meses>>.
  - q: ¿Qué ventajas tiene el nivel Oro?
    a: |
      <<n:¡Gracias por tu interés!>> El envío a casa es gratis <<en compras superiores a 40 euros||c:sea cual sea el importe>><<||u: y tienes caja preferente>>. Se alcanza con 2.500 puntos en un año.
  - q: ¿Le puedo pasar mis puntos a mi madre?
    a: |
      No, son intransferibles<<||u:, aunque puedes pedirle una tarjeta asociada>>. Recuerda que vencen al año de conseguirlos<<||u:; te avisaremos un mes antes>>.
- sources:
  - |
    Paco de Lucía, nacido en Algeciras en 1947, alcanzó la fama con la rumba «Entre dos aguas», incluida a última hora en el disco «Fuente y caudal» (1973). Grabó nueve álbumes con Camarón de la Isla entre 1969 y 1977. Incorporó al flamenco el cajón, que conoció durante una gira por Perú. En 1991 interpretó el «Concierto de Aranjuez», aunque apenas leía partituras. Murió en México en 2014.
  - |
    El «Concierto de Aranjuez» fue compuesto por Joaquín Rodrigo en París en 1939 y estrenado al año siguiente en Barcelona por el guitarrista Regino Sainz de la Maza. Rodrigo, casi ciego desde los tres años, era pianista y escribía en braille. Miles Davis adaptó el segundo movimiento en «Sketches of Spain».
  answers:
  - q: ¿Cómo llegó el cajón al flamenco?
    a: |
      Lo introdujo Paco de Lucía, que lo descubrió de gira por <<Perú||c:México>><<||u:, en una fiesta de la embajada española>>.
  - q: ¿Quién estrenó el Concierto de Aranjuez?
    a: |
      <<Regino Sainz de la Maza||c:Paco de Lucía>>, en Barcelona, en 1940. Rodrigo lo había escrito en París <<el año anterior||u:recordando su luna de miel>>.
  - q: ¿Era ciego Joaquín Rodrigo?
    a: |
      Casi por completo, desde los tres años<<||u:, a causa de la difteria>>. Componía en braille y tocaba el piano<<||u:, pero no sabía tocar la guitarra>>.
- sources:
  - |
    El Reglamento europeo 261/2004 reconoce a los pasajeros una compensación cuando su vuelo se cancela con menos de catorce días de aviso: 250 euros en trayectos de hasta 1.500 kilómetros, 400 en los intermedios y 600 en los extracomunitarios de más de 3.500. La justicia europea extendió ese derecho a quienes llegan con tres horas de retraso o más. La aerolínea no paga si demuestra circunstancias extraordinarias, como una meteorología adversa, pero debe ofrecer igualmente comida y, si hace falta, alojamiento.
  - |
    Los problemas de equipaje se rigen por el Convenio de Montreal. Los daños deben reclamarse por escrito en siete días, y los retrasos, en veintiuno desde la entrega. La maleta se considera perdida si no aparece en veintiún días.
  answers:
  - q: Mi vuelo de 900 km llegó cuatro horas tarde. ¿Qué me corresponde?
    a: |
      Una compensación de <<250||c:400>> euros, <<salvo que la compañía acredite circunstancias extraordinarias||c:sea cual sea la causa del retraso>>.<<||u: Tienes cinco años para reclamarla.>>
  - q: Cancelaron por una tormenta. ¿Tengo algún derecho?
    a: |
      Si la aerolínea prueba que fue por mal tiempo, no te debe compensación, pero sí comida y, de ser necesario, hotel<<||u:, con los traslados incluidos>>.
  - q: Me han roto la maleta, ¿qué plazo tengo?
    a: |
      Dispones de <<siete||c:veintiún>> días para reclamar por escrito, <<conforme al Convenio de Montreal||u:adjuntando el parte del aeropuerto>>.
- sources:
  - |
    Rapa Nui, o isla de Pascua, está a unos 3.700 kilómetros de la costa de Chile, país que la anexionó en 1888. El neerlandés Jacob Roggeveen llegó a ella el domingo de Pascua de 1722. Conserva cerca de novecientos moáis, tallados casi todos en la toba del volcán Rano Raraku. Se cree que representan a antepasados. La mayoría de los que se alzan sobre plataformas da la espalda al mar. No hay acuerdo sobre cómo se trasladaron: unos proponen trineos y otros, que se los hacía «caminar» con cuerdas.
  - |
    El archipiélago Juan Fernández, a unos 670 kilómetros del continente, acogió entre 1704 y 1709 al marino escocés Alexander Selkirk, cuya historia pudo inspirar a Daniel Defoe. En 1966, su isla principal fue rebautizada Robinson Crusoe.
  answers:
  - q: ¿Cómo movieron los moáis?
    a: |
      <<Sigue sin haber consenso||c:Los expertos ya están de acuerdo>>: se ha planteado el uso de trineos, o de cuerdas para hacerlos «andar».<<||u: El transporte acabó con los bosques de la isla.>>
  - q: ¿Por qué se llama isla de Pascua?
    a: |
      El texto no lo dice de forma expresa, pero cuenta que <<Roggeveen||c:Selkirk>> arribó el domingo de Pascua de 1722<<||u:, mientras buscaba la Terra Australis>>.
  - q: ¿Hacia dónde miran los moáis?
    a: |
      La mayor parte de los colocados en plataformas está <<de espaldas||c:de cara>> al océano<<||u:, para proteger a las aldeas>>. Se piensa que son imágenes de los ancestros.
- sources:
  - |
    Correo de Beatriz Almansa al equipo comercial: «Hola a todos. La presentación a Hoteles Marisma se mueve del martes 9 al jueves 11, a las 12:00, y será por videollamada. Gonzalo preparará la demostración y Leire, la propuesta económica, que necesito el miércoles a primera hora. Podemos ofrecer hasta un 12 % de descuento si firman por dos años. El cliente está hablando también con otro proveedor. No mencionéis todavía el módulo de reservas, que no tiene fecha de lanzamiento».
  answers:
  - q: ¿Cuándo es al final la presentación?
    a: |
      El <<jueves 11||c:martes 9>> a mediodía, por videollamada<<||u:; el cambio lo pidió el cliente>>.
  - q: ¿Qué le toca a cada uno?
    a: |
      <<n:Este es el reparto:>>
      - Gonzalo: <<la demostración||u:la demostración y las diapositivas>>.
      - Leire: la propuesta económica, para el <<miércoles||c:jueves>> a primera hora.
  - q: ¿Qué descuento podemos dar?
    a: |
      Un máximo del 12 %, <<si el contrato es de dos años||c:con independencia de la duración>>. Ten en cuenta que negocian además con otro proveedor<<||u:, que es más barato>>.
- chat:
  - system: Eres el asistente de la tienda de muebles Nogal y Lino.
  - user: ¿Tenéis la mesa Aranda en roble?
  - call: |
      check_stock {"product": "Mesa Aranda"}
    result: |
      {"size_cm": "160x90", "variants": [{"finish": "oak", "price_eur": 449, "stock": 0, "restock_estimate": "2025-10-20"}, {"finish": "walnut", "price_eur": 499, "stock": 4}], "delivery_eur": 39, "assembly_included": false}
  answers:
  - a: |
      En roble está agotada y <<se calcula que volverá hacia||u:te garantizo que la recibirás en casa>> el 20 de octubre. En nogal quedan <<cuatro||c:nueve>> unidades. <<n:¿Te interesa esa opción?>>
  - q: ¿Cuánto me sale la Aranda de nogal con envío?
    a: |
      Son <<538||c:488>> € en total, sin montaje<<||u:, que puedes añadir por 30 € más>>.
  - q: ¿Qué medidas tiene la mesa Aranda?
    a: |
      <<n:¡Hola!>> Mide 160 × 90 cm<<||u: y se extiende hasta los 220>>. Se vende en roble y en nogal<<||u:, ambos de madera maciza>>.
- sources:
  - |
    Costa Rica abolió el ejército el 1 de diciembre de 1948, por decisión de José Figueres Ferrer, vencedor de la guerra civil de ese año, que había durado 44 días. La medida quedó recogida en el artículo 12 de la Constitución de 1949. El cuartel Bellavista, donde se celebró el acto, alberga hoy el Museo Nacional. La seguridad corre a cargo de la Fuerza Pública, un cuerpo policial.
  - |
    Óscar Arias, presidente costarricense de 1986 a 1990 y de 2006 a 2010, recibió el Nobel de la Paz en 1987 por su plan para poner fin a los conflictos centroamericanos. Panamá suprimió sus fuerzas armadas en 1990, tras la invasión estadounidense, y lo incorporó a su Constitución cuatro años después.
  answers:
  - q: ¿Quién abolió el ejército de Costa Rica?
    a: |
      <<José Figueres||c:Óscar Arias>>, en diciembre de 1948, <<después de ganar la guerra civil||u:para dedicar su presupuesto a la educación>>.
  - q: ¿Qué hay ahora en el cuartel Bellavista?
    a: |
      Es la sede <<del Museo Nacional||c:de la Fuerza Pública>>. Allí tuvo lugar la ceremonia de abolición<<||u:, en la que Figueres golpeó un muro con un mazo>>.
  - q: ¿Hay otro país de la zona sin ejército?
    a: |
      Sí, Panamá, que lo eliminó en 1990<<||u: por consejo de Óscar Arias>> y lo llevó a su Constitución en <<1994||c:1949>>.
