- sources:
  - |
    Bertha von Suttner
    Bertha von Suttner wurde 1843 als Gräfin Kinsky in Prag geboren. 1876 war sie für kurze Zeit Sekretärin Alfred Nobels in Paris, heiratete dann heimlich und lebte fast neun Jahre im Kaukasus. Ihr Roman „Die Waffen nieder!“ machte sie 1889 berühmt. Sie soll Nobel zur Stiftung des Friedenspreises angeregt haben, den sie 1905 als erste Frau erhielt. Sie starb im Juni 1914 in Wien.
  - |
    Henry Dunant
    Der Genfer Geschäftsmann Henry Dunant erlebte 1859 nach der Schlacht von Solferino das Elend der Verwundeten. Sein Bericht darüber führte 1863 zur Gründung des späteren Roten Kreuzes. Nach einem Bankrott verließ er Genf und lebte lange vergessen, zuletzt in Heiden. 1901 teilte er sich den ersten Friedensnobelpreis mit Frédéric Passy. Das Preisgeld rührte er zu Lebzeiten kaum an.
  - |
    Carl von Ossietzky
    Carl von Ossietzky leitete ab 1927 die Zeitschrift „Die Weltbühne“. Wegen eines Artikels über die geheime Aufrüstung wurde er 1931 verurteilt, nach dem Reichstagsbrand kam er ins Konzentrationslager. 1936 erhielt er rückwirkend den Friedensnobelpreis für 1935, durfte aber nicht nach Oslo reisen. Er starb 1938 in Berlin an Tuberkulose. Die Universität Oldenburg trägt seinen Namen.
  answers:
  - q: Wann erhielt Bertha von Suttner den Friedensnobelpreis?
    a: |
      Die <<in Prag||c:in Wien>> geborene Schriftstellerin wurde <<1905||c:1901>> als erste Frau mit dem Preis geehrt, zu dessen Stiftung sie Alfred Nobel <<bewogen haben soll||u:selbst bewogen hatte>>.
  - q: Was brachte Henry Dunant dazu, das Rote Kreuz anzuregen?
    a: |
      Ausschlaggebend war das Leid der Verwundeten, das der <<Genfer Kaufmann||u:zu Napoleon III. reisende Kaufmann>> <<1859||c:1863>> nach der Schlacht von Solferino mit ansah und anschließend in einem <<Bericht||u:selbst finanzierten Bericht>> schilderte.
  - q: Konnte Ossietzky seinen Nobelpreis persönlich in Oslo annehmen?
    a: |
      Nein, dem früheren Leiter der „Weltbühne“ wurde die Reise nach Oslo <<nicht gestattet||u:von Göring persönlich untersagt>>, als man ihm <<1936 nachträglich den Preis für das Vorjahr||c:1935 den Preis für das laufende Jahr>> zusprach. Er erlag 1938 in <<Berlin||c:Heiden>> einer Tuberkulose.
- sources:
  - |
    Baikalsee
    Der Baikalsee in Sibirien ist mit 1642 Metern der tiefste See der Erde und enthält etwa ein Fünftel ihres flüssigen Oberflächensüßwassers. Er liegt in einem Grabenbruch, der sich noch immer weitet. Mehr als 300 Flüsse münden in ihn, doch nur die Angara fließt ab. Wie die Vorfahren der Baikalrobbe in den See gelangten, ist nicht geklärt. Von Januar bis Mai ist er gewöhnlich zugefroren.
  - |
    Tanganjikasee
    Der Tanganjikasee im Ostafrikanischen Graben erreicht eine Tiefe von 1470 Metern. An seine Ufer grenzen Tansania, Burundi, Sambia und die Demokratische Republik Kongo. Unterhalb von etwa 200 Metern enthält das Wasser kaum Sauerstoff. Die allermeisten seiner rund 250 Buntbarscharten kommen nirgendwo sonst vor. Über den Lukuga entwässert er zum Kongo. Als erste Europäer erreichten ihn 1858 Burton und Speke.
  - |
    Ladogasee
    Der Ladogasee im Nordwesten Russlands ist der größte See, der ganz in Europa liegt. Sein Becken wurde von eiszeitlichen Gletschern geformt und ist bis zu 230 Meter tief. Einziger Abfluss ist die Newa. Während der Belagerung Leningrads wurde die Stadt im Winter über sein Eis versorgt. Im See lebt eine Unterart der Ringelrobbe.
  answers:
  - q: Wie tief ist der Baikalsee?
    a: |
      Der <<in einem Grabenbruch gelegene||u:rund 25 Millionen Jahre alte>> Baikalsee reicht <<1642||c:1470>> Meter hinab und ist damit tiefer als jeder andere See der Welt; in ihm befindet sich ungefähr <<ein Fünftel||c:die Hälfte>> des flüssigen Süßwassers an der Erdoberfläche.
  - q: Wie kamen die Robben in den Baikalsee?
    a: |
      <<Auf welchem Weg ihre Vorfahren den See erreichten, ist bislang eine offene Frage.||u:Ihre Vorfahren wanderten in der Eiszeit über die Angara in den See ein.>> Der See hat <<über 300||c:knapp 250>> Zuflüsse, aber mit der <<Angara||c:Newa>> nur einen einzigen Abfluss.
  - q: Was ist an den Fischen des Tanganjikasees besonders?
    a: |
      In dem See leben etwa 250 Arten von <<Buntbarschen||u:meist maulbrütenden Buntbarschen>>, die <<fast alle||c:nur zum kleinen Teil>> ausschließlich dort zu finden sind<<, und ab rund 200 Metern Tiefe ist sein Wasser sehr sauerstoffarm||u:, weil sein Wasser ab rund 200 Metern Tiefe sehr sauerstoffarm ist>>.
- sources:
  - |
    Justus von Liebig
    Justus Liebig wurde 1824 mit nur 21 Jahren auf Empfehlung Alexander von Humboldts Professor in Gießen. Sein Labor war eines der ersten, in denen Studenten planmäßig experimentieren lernten. Er zeigte, dass Pflanzen Mineralstoffe benötigen, doch sein erster Patentdünger erwies sich als Fehlschlag. 1852 wechselte er nach München. Der nach ihm benannte Fleischextrakt wurde ab den 1860er Jahren in Uruguay hergestellt.
  - |
    Friedrich Wöhler
    Friedrich Wöhler, ein enger Freund Liebigs, hatte bei Berzelius in Stockholm gelernt. 1828 gewann er in Berlin Harnstoff aus Ammoniumcyanat. Oft heißt es, damit sei die Lehre von einer besonderen Lebenskraft widerlegt gewesen; Wissenschaftshistoriker halten das für eine spätere Legende. Von 1836 bis zu seinem Tod lehrte er in Göttingen. Ihm gelang außerdem die Darstellung von Aluminium und Beryllium.
  - |
    Robert Bunsen
    Robert Bunsen wurde 1852 nach Heidelberg berufen, wo er mit Gustav Kirchhoff die Spektralanalyse entwickelte. Mit ihr fanden beide im Dürkheimer Mineralwasser das Element Cäsium, wenig später entdeckten sie auch das Rubidium. Den nach ihm benannten Brenner hat er nicht erfunden, sondern verbessert. Bei einer Laborexplosion war er in jungen Jahren auf einem Auge teilweise erblindet.
  answers:
  - q: Wie wurde Liebig Professor in Gießen?
    a: |
      Liebig erhielt die Professur 1824 <<im Alter von gerade 21 Jahren||u:gegen den Willen der Fakultät>>, nachdem sich <<Alexander von Humboldt||c:sein Freund Friedrich Wöhler>> für ihn ausgesprochen hatte, und führte dort <<eines der frühesten Labore||u:das weltweit erste Labor>> mit systematischer praktischer Ausbildung.
  - q: Was gelang Friedrich Wöhler im Jahr 1828?
    a: |
      Wöhler stellte damals in <<Berlin||c:Göttingen>> <<Harnstoff aus Ammoniumcyanat||c:Ammoniumcyanat aus Harnstoff>> her. Dass dies das Ende der Lehre von der Lebenskraft bedeutet habe, betrachten Wissenschaftshistoriker als <<nachträglich entstandene Legende||u:eine von Liebig gestreute Legende>>.
  - q: Welche Elemente hat Bunsen entdeckt?
    a: |
      Zusammen mit <<Gustav Kirchhoff||u:dem Physiker Gustav Kirchhoff>> entdeckte Bunsen <<Cäsium und Rubidium||c:Aluminium und Beryllium>>, wobei sie das <<erste||c:zweite>> der beiden Elemente mithilfe der Spektralanalyse in Mineralwasser aus Dürkheim aufspürten.
- sources:
  - |
    Die Zauberflöte
    Mozarts „Zauberflöte“ wurde am 30. September 1791 im Freihaustheater auf der Wieden bei Wien uraufgeführt, gut zwei Monate vor dem Tod des Komponisten. Das Textbuch schrieb der Theaterdirektor Emanuel Schikaneder, der selbst den Papageno gab. Die Königin der Nacht sang Mozarts Schwägerin Josepha Hofer. Beide Autoren waren Freimaurer, und viele Interpreten erkennen in den Prüfungsszenen Anspielungen auf deren Rituale.
  - |
    Don Giovanni
    Die Oper „Don Giovanni“ entstand auf ein Libretto Lorenzo Da Pontes und kam im Oktober 1787 in Prag heraus, wo zuvor der „Figaro“ großen Erfolg gehabt hatte. Die Ouvertüre soll Mozart erst in der Nacht vor der Aufführung niedergeschrieben haben. Für Wien fügte er 1788 neue Arien hinzu; dort wurde das Werk kühler aufgenommen. E. T. A. Hoffmann nannte es die Oper aller Opern.
  - |
    Fidelio
    Beethovens einzige vollendete Oper fiel im November 1805 im Theater an der Wien durch, wenige Tage nach dem Einmarsch französischer Truppen. Erst die dritte Fassung von 1814 setzte sich durch. Leonore verkleidet sich darin als Mann, um ihren Gatten Florestan aus dem Kerker zu befreien. Insgesamt schrieb Beethoven vier Ouvertüren zu dem Werk.
  answers:
  - q: Von wem stammt das Libretto der „Zauberflöte“?
    a: |
      Den Text zu der <<1791||c:1787>> erstmals gespielten Oper verfasste <<Emanuel Schikaneder||c:Lorenzo Da Ponte>>, der ein Theater leitete und <<zudem als Papageno auf der Bühne stand||u:Mozart dafür ein Gartenhaus überließ>>.
  - q: Wann schrieb Mozart die Ouvertüre zu „Don Giovanni“?
    a: |
      <<Der Überlieferung nach||u:Wie seine Briefe belegen,>> brachte Mozart die Ouvertüre erst in der letzten Nacht vor der Aufführung zu Papier. Die Oper hatte im Herbst 1787 <<in Prag||u:im Prager Ständetheater>> Premiere und stieß in Wien später auf <<weniger||c:noch mehr>> Begeisterung.
  - q: War „Fidelio“ von Anfang an ein Erfolg?
    a: |
      Nein, die Oper war 1805 ein Misserfolg, <<kurz nachdem französische Truppen einmarschiert waren||u:weil vor allem französische Truppen im Saal saßen>>, und konnte sich erst 1814 in ihrer <<dritten||c:vierten>> Version behaupten. Es ist die einzige Oper, die Beethoven <<zu Ende geführt||u:jemals begonnen>> hat.
- sources:
  - |
    Tour de France 1903
    Die erste Tour de France wurde von der Sportzeitung „L’Auto“ veranstaltet, die damit ihre Auflage steigern wollte. Die Idee hatte der Redakteur Géo Lefèvre, die Leitung übernahm Henri Desgrange. Auf sechs Etappen waren 2428 Kilometer zurückzulegen, teilweise bei Nacht. Von 60 Startern erreichten 21 Paris. Es siegte Maurice Garin mit fast drei Stunden Vorsprung; im Folgejahr wurde er nachträglich disqualifiziert.
  - |
    Giro d’Italia 1909
    Die „Gazzetta dello Sport“ richtete im Mai 1909 den ersten Giro aus, mit Start und Ziel in Mailand. 127 Fahrer nahmen die acht Etappen in Angriff, 49 kamen an. Gewertet wurde nach Punkten statt nach Zeit. Gesamtsieger wurde der gelernte Maurer Luigi Ganna. Das Rosa Trikot, dessen Farbe auf das Papier der Zeitung zurückgeht, gibt es erst seit 1931.
  - |
    Vuelta a España 1935
    Die erste Spanienrundfahrt führte über vierzehn Etappen und mehr als 3400 Kilometer von Madrid zurück nach Madrid. Unter den 50 Teilnehmern setzte sich der Belgier Gustaaf Deloor durch, der auch im Jahr darauf gewann. Danach unterbrach der Bürgerkrieg das Rennen bis 1941. Seit 1995 findet die Rundfahrt nicht mehr im Frühjahr, sondern im Spätsommer statt.
  answers:
  - q: Warum wurde die Tour de France ins Leben gerufen?
    a: |
      Mit dem Rennen, das auf einen Einfall von <<Géo Lefèvre||c:Henri Desgrange>> zurückging, wollte die Zeitung <<„L’Auto“||c:„Gazzetta dello Sport“>> <<mehr Exemplare verkaufen||u:den Rivalen „Le Vélo“ verdrängen>>.
  - q: Wer gewann die erste Tour de France?
    a: |
      Sieger der ersten Austragung wurde <<Maurice Garin||u:der Kaminkehrer Maurice Garin>>, der nach sechs Etappen <<knapp||c:mehr als>> drei Stunden vor dem Zweiten lag. Ein Jahr später wurde er allerdings <<im Nachhinein||u:wegen einer Zugfahrt>> aus der Wertung genommen.
  - q: Wie wurde der Sieger des ersten Giro ermittelt?
    a: |
      Über den Gesamtsieg entschied 1909 <<eine Punktewertung und nicht die Fahrzeit||c:die Fahrzeit und nicht eine Punktewertung||u:aus Kostengründen eine Punktewertung>>, und am Ende lag Luigi Ganna, von Beruf <<Maurer||u:Maurer in Varese>>, unter den 49 ins Ziel gekommenen Fahrern vorn.
- sources:
  - |
    Schloss Neuschwanstein
    König Ludwig II. ließ Neuschwanstein ab 1869 bei Füssen errichten. Die Entwürfe lieferte der Theatermaler Christian Jank, viele Wandbilder zeigen Sagen, die auch Richard Wagner vertonte. Der König wohnte nur etwa 170 Tage in dem Bau, der bei seinem Tod 1886 unvollendet war. Schon sieben Wochen später wurde das Schloss für Besucher geöffnet. Der Thronsaal erhielt nie einen Thron.
  - |
    Schloss Herrenchiemsee
    Auf der größten Insel des Chiemsees begann Ludwig II. 1878 mit einem Abbild von Versailles, das den französischen Sonnenkönig ehren sollte. Architekt war Georg von Dollmann. Die Spiegelgalerie ist länger als ihr Vorbild. Als das Geld ausging, blieben rund fünfzig der siebzig Räume im Rohbau. Der König hielt sich dort nur etwa zehn Tage auf.
  - |
    Schloss Linderhof
    Linderhof im Graswangtal ist das kleinste der drei Schlösser Ludwigs II. und das einzige, das zu seinen Lebzeiten fertig wurde. Es ging aus einem Jagdhaus seines Vaters hervor. Im Speisezimmer lässt sich der Tisch in das Geschoss darunter versenken. Die künstliche Venusgrotte im Park wurde elektrisch beleuchtet; den Strom lieferte eines der frühesten Kraftwerke Bayerns.
  answers:
  - q: Wie lange lebte Ludwig II. in Neuschwanstein?
    a: |
      Ludwig II. verbrachte lediglich <<rund 170 Tage||c:rund zehn Tage>> in dem Schloss bei Füssen, das <<noch nicht fertig||c:gerade erst fertig>> war, als er 1886 <<starb||u:im Starnberger See starb>>.
  - q: Warum blieb Herrenchiemsee unvollendet?
    a: |
      Der <<nach dem Muster von Versailles||u:nach einer Reise des Königs nach Versailles>> begonnene Bau wurde nicht abgeschlossen, weil <<die Mittel erschöpft waren||u:die Minister weitere Kredite sperrten>>, sodass von siebzig Räumen ungefähr <<fünfzig||c:zwanzig>> nie ausgebaut wurden.
  - q: Welches seiner Schlösser hat Ludwig II. fertig gesehen?
    a: |
      Vollendet erlebte der König nur Linderhof, das <<kleinste||c:größte>> seiner drei Schlösser, das aus einem Jagdhaus <<seines Vaters||u:Maximilians II.>> entstanden war und dessen Grotte ihren Strom aus <<einem der ersten Kraftwerke||u:dem allerersten Kraftwerk>> Bayerns bezog.
- sources:
  - |
    Axolotl
    Der Axolotl ist ein Schwanzlurch, der in freier Natur nur noch in den Kanälen von Xochimilco in Mexiko-Stadt vorkommt. Er wird geschlechtsreif, ohne seine Larvengestalt mit den äußeren Kiemen abzulegen. Verlorene Gliedmaßen und sogar Teile des Herzens wachsen nach. Verschmutztes Wasser und ausgesetzte Karpfen haben ihn an den Rand des Aussterbens gebracht. Viele Labortiere stammen von Exemplaren ab, die in den 1860er Jahren nach Paris kamen.
  - |
    Grottenolm
    Der Grottenolm bewohnt Höhlengewässer des Dinarischen Karsts, vor allem in Slowenien und Kroatien. Seine Augen sind zurückgebildet, die Haut ist meist farblos. In Versuchen überstanden einzelne Tiere mehrere Jahre ohne Nahrung. Hochrechnungen zufolge könnte er über hundert Jahre alt werden. Früher hielt man ausgespülte Olme für junge Drachen. In der Hermannshöhle im Harz wurden einige Tiere ausgesetzt.
  - |
    Alpensalamander
    Der lackschwarze Alpensalamander lebt überwiegend oberhalb von 800 Metern und ist bei der Fortpflanzung nicht auf Gewässer angewiesen. Das Weibchen bringt je nach Höhenlage nach zwei bis vier Jahren meist zwei voll entwickelte Junge zur Welt. Aktiv sind die Tiere nachts und nach Regenfällen. Ein giftiges Hautsekret schützt sie vor den meisten Fressfeinden.
  answers:
  - q: Warum ist der Axolotl bedroht?
    a: |
      Dem Lurch, der wild <<nur noch in Xochimilco||c:noch in ganz Mexiko>> lebt, setzen die <<Verschmutzung||u:Erwärmung>> des Wassers sowie <<vom Menschen eingesetzte Karpfen||u:eingesetzte Karpfen und Buntbarsche>> so stark zu, dass er kurz vor dem Aussterben steht.
  - q: Wie alt wird ein Grottenolm?
    a: |
      Der Grottenolm <<könnte laut Hochrechnungen mehr als hundert Jahre erreichen||u:erreicht in seinen Höhlen regelmäßig mehr als hundert Jahre>>. Der <<vor allem in Slowenien und Kroatien||c:vor allem in den Höhlen des Harzes>> heimische Höhlenbewohner kam in Experimenten zudem vereinzelt <<jahrelang||c:höchstens einige Monate>> ohne Futter aus.
  - q: Wie pflanzt sich der Alpensalamander fort?
    a: |
      Das Weibchen <<braucht dafür kein Gewässer||c:sucht dafür ein Gewässer auf>> und gebiert nach einer Tragzeit von zwei bis vier Jahren, die von der <<Höhe des Lebensraums||u:Höhe und vom Futterangebot>> abhängt, <<in der Regel||c:ausnahmslos>> zwei fertig ausgebildete Jungtiere.
- sources:
  - |
    Erdbeben von Lissabon 1755
    Am 1. November 1755 zerstörten ein Erdbeben, eine Flutwelle und tagelange Brände den größten Teil Lissabons. Die Angaben zur Zahl der Toten reichen von 30.000 bis 100.000. Das Epizentrum lag vermutlich im Atlantik südwestlich von Portugal. Den Wiederaufbau der Unterstadt im Rechteckraster leitete der spätere Marquês de Pombal. König Joseph I. wohnte fortan in Zelten und Holzbauten. Voltaire verarbeitete das Unglück im „Candide“.
  - |
    Basler Erdbeben 1356
    Das Beben vom 18. Oktober 1356 ist das stärkste, das aus Mitteleuropa historisch überliefert ist. Der Chor des Münsters stürzte teilweise ein, und Dutzende Burgen der Umgebung wurden beschädigt. Die größten Verluste in der Stadt richtete das anschließende Feuer an. Viele Einwohner waren nach einem Vorbeben ins Freie geflohen, weshalb die Zahl der Opfer wohl vergleichsweise niedrig blieb.
  - |
    Erdbeben von Messina 1908
    Am frühen Morgen des 28. Dezember 1908 wurden Messina und Reggio Calabria fast völlig zerstört. Mindestens 70.000 Menschen starben, viele von ihnen im Schlaf. Zu den ersten Helfern gehörten Matrosen russischer und britischer Kriegsschiffe. Im Jahr darauf erließ Italien Vorschriften für erdbebensicheres Bauen. Zahlreiche Überlebende wohnten noch jahrzehntelang in Baracken.
  answers:
  - q: Wie viele Opfer forderte das Erdbeben von Lissabon?
    a: |
      <<Die Angaben gehen weit auseinander und liegen zwischen 30.000 und 100.000 Toten.||c:Die Angaben stimmen weitgehend überein und liegen bei mindestens 70.000 Toten.>> Auf das Beben, dessen Zentrum <<wahrscheinlich im Atlantik||u:rund 200 Kilometer vor der Küste>> lag, folgten eine Flutwelle und <<mehrtägige||u:durch Kerzen entfachte>> Brände.
  - q: Was richtete beim Basler Erdbeben den größten Schaden an?
    a: |
      Am schwersten traf die Stadt im Oktober <<1356||c:1755>> <<der Brand, der auf die Erdstöße folgte||c:die Flutwelle, die auf die Erdstöße folgte||u:der Brand, der acht Tage lang wütete>>, doch auch der Münsterchor brach zum Teil zusammen.
  - q: Wer half nach dem Erdbeben von Messina?
    a: |
      <<Unter den Ersten, die Hilfe leisteten,||u:Die Einzigen, die anfangs Hilfe leisteten,>> waren Seeleute von Kriegsschiffen aus Russland und <<Großbritannien||c:Portugal>>. Viele der Überlebenden mussten noch <<über Jahrzehnte||u:wegen der neuen Bauvorschriften>> mit Baracken vorliebnehmen.
- sources:
  - |
    Otto Lilienthal
    Otto Lilienthal aus Anklam untersuchte mit seinem Bruder Gustav den Auftrieb gewölbter Flügel und veröffentlichte die Ergebnisse 1889. Ab 1891 unternahm er mindestens 2000 Gleitflüge, die weitesten über etwa 250 Meter. Er steuerte, indem er sein Gewicht verlagerte. Sein Geld verdiente er mit einer Fabrik für Dampfkessel. Im August 1896 stürzte er bei Stölln ab und starb am nächsten Tag in Berlin.
  - |
    Albrecht Berblinger
    Der Ulmer Schneider Albrecht Berblinger baute einen Hängegleiter, den er 1811 vor Mitgliedern des Königshauses vorführen sollte. Beim Versuch, die Donau zu überqueren, fiel er ins Wasser und wurde von Fischern gerettet. Heute nimmt man an, dass Abwinde über dem kalten Fluss den Flug vereitelten. Berblinger, der zuvor auch Beinprothesen entwickelt hatte, starb 1829 verarmt.
  - |
    Gustav Weißkopf
    Der aus Franken in die USA ausgewanderte Gustav Weißkopf soll nach einem Zeitungsbericht im August 1901 in Connecticut mit einem Motorflugzeug etwa 800 Meter weit geflogen sein, also zwei Jahre vor den Brüdern Wright. Ein Foto des Flugs ist nicht bekannt, und die meisten Luftfahrthistoriker bezweifeln die Darstellung. In seinem Geburtsort Leutershausen erinnert ein Museum an ihn.
  answers:
  - q: Wie weit flog Otto Lilienthal?
    a: |
      Bei seinen <<wenigstens 2000||c:höchstens 2000>> Gleitflügen kam Lilienthal <<im besten Fall||u:in den Rhinower Bergen>> ungefähr <<250||c:800>> Meter weit, wobei er den Apparat durch Verlagern seines Körpergewichts lenkte.
  - q: Warum scheiterte der Schneider von Ulm?
    a: |
      Nach heutiger Annahme waren <<abwärts gerichtete Luftströmungen über der kalten Donau||u:Abwinde und der Stoß eines ungeduldigen Polizisten>> schuld daran, dass Berblinger 1811 in den Fluss stürzte, aus dem ihn <<Fischer||c:Mitglieder des Königshauses>> zogen. Er starb 1829 <<in Armut||u:wegen dieser Blamage in Armut>>.
  - q: Ist Gustav Weißkopf vor den Brüdern Wright geflogen?
    a: |
      Das ist fraglich, denn von seinem Motorflug im Jahr 1901 erzählt zwar <<ein Zeitungsartikel||u:ein Artikel des „Bridgeport Herald“>>, doch <<eine Aufnahme davon kennt man nicht||c:es gibt davon nur ein einziges Foto>>, und <<die Mehrheit||c:eine Minderheit>> der Luftfahrthistoriker ist skeptisch.
- sources:
  - |
    Der Schrei
    Edvard Munch schuf zwischen 1893 und 1910 vier farbige Fassungen des „Schrei“ sowie eine Lithografie. Nach eigener Aussage ging das Motiv auf einen Abendspaziergang zurück, bei dem sich der Himmel blutrot färbte. Einige Forscher führen die Färbung auf Vulkanstaub zurück, andere auf Perlmuttwolken. Die Fassung der Osloer Nationalgalerie wurde 1994 am Eröffnungstag der Winterspiele gestohlen und knapp drei Monate später sichergestellt.
  - |
    Mona Lisa
    Leonardo da Vinci begann das Porträt um 1503 in Florenz und malte es auf Pappelholz. Im August 1911 entwendete es der italienische Handwerker Vincenzo Peruggia aus dem Louvre; zeitweise wurde sogar Picasso verhört. Erst Ende 1913 flog der Dieb auf, als er das Bild einem Florentiner Händler anbot. Er gab an, aus Vaterlandsliebe gehandelt zu haben, und erhielt eine milde Strafe.
  - |
    Saliera
    Das goldene Salzfass fertigte Benvenuto Cellini bis 1543 für den französischen König Franz I. Es zeigt den Meeresgott und die Göttin der Erde. Im Mai 2003 stieg ein Fachmann für Alarmanlagen über ein Baugerüst in das Kunsthistorische Museum in Wien ein und nahm es mit. Anfang 2006 stellte er sich und führte die Polizei zu einem Versteck im Wald.
  answers:
  - q: Warum ist der Himmel in Munchs „Schrei“ rot?
    a: |
      Munch selbst berief sich auf einen Spaziergang <<am Abend||c:am frühen Morgen||u:am Abend über dem Oslofjord>>, bei dem der Himmel blutrot geworden sei. Als Ursache dafür kommen <<je nach Forschermeinung vulkanischer Staub oder Perlmuttwolken||c:nach einhelliger Forschermeinung nur Wolken aus vulkanischem Staub>> in Betracht.
  - q: Wer stahl die Mona Lisa?
    a: |
      Der Dieb war Vincenzo Peruggia, ein <<Handwerker aus Italien||c:Kunsthändler aus Florenz>>, der das Gemälde 1911 <<aus dem Louvre holte||u:unter seinem Kittel aus dem Louvre trug>> und <<patriotische Beweggründe angab||u:aus reinem Patriotismus handelte>>.
  - q: Wie tauchte die Saliera wieder auf?
    a: |
      Der Täter, der sich beruflich mit Alarmanlagen auskannte, <<meldete sich||u:meldete sich nach einer Fotofahndung>> zu Beginn des Jahres <<2006||c:2003>> bei der Polizei und zeigte ihr die Stelle <<in einem Wald||u:in einem Wald bei Zwettl>>, an der das Salzfass verborgen war.
- sources:
  - |
    Panamakanal
    Der rund 82 Kilometer lange Panamakanal wurde im August 1914 eröffnet. Ein französischer Bauversuch war 1889 an Geldmangel und Tropenkrankheiten gescheitert; ab 1904 führten die USA das Vorhaben fort. Schleusen heben die Schiffe auf den 26 Meter hoch gelegenen Gatúnsee. Ende 1999 ging der Kanal an Panama über. Seit 2016 erlauben neue Schleusen größeren Schiffen die Durchfahrt, doch in Dürrejahren wird der Verkehr beschränkt.
  - |
    Sueskanal
    Der Sueskanal zwischen Port Said und Sues wurde nach zehnjähriger Bauzeit 1869 eingeweiht. Treibende Kraft war der französische Diplomat Ferdinand de Lesseps. Die Wasserstraße kommt ohne Schleusen aus. Ägypten verstaatlichte sie 1956; nach dem Sechstagekrieg blieb sie von 1967 bis 1975 gesperrt. Durch den Kanal sind Hunderte Tierarten aus dem Roten Meer ins Mittelmeer eingewandert.
  - |
    Kanal von Korinth
    Der gut sechs Kilometer lange Kanal trennt die Peloponnes vom griechischen Festland. Schon Kaiser Nero ließ dort graben, doch die Arbeiten endeten bald nach seinem Tod. Fertig wurde der Durchstich 1893 unter Leitung ungarischer Ingenieure. Da er nur etwa 24 Meter breit ist, nutzen ihn heute vor allem Ausflugsschiffe und Jachten. Felsstürze erzwingen immer wieder Sperrungen.
  answers:
  - q: Woran scheiterten die Franzosen in Panama?
    a: |
      Das <<französische||u:von Ferdinand de Lesseps geleitete>> Vorhaben brach 1889 zusammen, weil das Geld fehlte und <<tropische Krankheiten||u:Malaria und Gelbfieber>> grassierten. Erst fünfzehn Jahre später nahmen die USA den Bau wieder auf, der <<1914||c:1904>> eröffnet wurde.
  - q: Hat der Sueskanal Schleusen?
    a: |
      <<Nein, Schleusen benötigt der Kanal nicht||c:Ja, der Kanal hat Schleusen von 26 Metern Hub||u:Nein, dank gleich hoher Meeresspiegel braucht der Kanal keine>>; er verbindet Port Said mit Sues und wurde 1869 nach <<einem Jahrzehnt||c:zwei Jahrzehnten>> Bauzeit seiner Bestimmung übergeben.
  - q: Welche Schiffe fahren heute durch den Kanal von Korinth?
    a: |
      Wegen der geringen <<Breite||c:Tiefe>> von ungefähr 24 Metern passieren ihn <<hauptsächlich||c:ausschließlich>> Jachten und Ausflugsschiffe, und <<herabstürzendes Gestein||u:durch Erdbeben gelöstes Gestein>> führt wiederholt dazu, dass er geschlossen werden muss.
- sources:
  - |
    Hildegard von Bingen
    Hildegard wurde 1098 geboren und lebte seit ihrer Jugend auf dem Disibodenberg. Um 1150 gründete sie gegen den Widerstand der dortigen Mönche ein eigenes Kloster auf dem Rupertsberg. Ihre Visionen hielt sie mithilfe des Mönchs Volmar im Werk „Scivias“ fest. Ihre heilkundlichen Schriften sind nur in späteren Abschriften erhalten, sodass ihr eigener Anteil daran unsicher ist. 2012 wurde sie zur Kirchenlehrerin erhoben.
  - |
    Roswitha von Gandersheim
    Die Stiftsdame Roswitha schrieb im 10. Jahrhundert Legenden, sechs Dramen und ein Epos über Otto den Großen, alles in lateinischer Sprache. Mit ihren Stücken wollte sie den Komödien des Terenz etwas Christliches entgegensetzen. Ob sie damals aufgeführt wurden, ist unbekannt. Der Humanist Conrad Celtis fand die Handschrift in Regensburg und ließ sie 1501 drucken.
  - |
    Elisabeth von Thüringen
    Die ungarische Königstochter kam als Vierjährige an den Thüringer Hof und heiratete mit vierzehn den Landgrafen Ludwig. Nachdem dieser 1227 auf dem Weg zum Kreuzzug gestorben war, verließ sie die Wartburg und gründete in Marburg ein Hospital, in dem sie selbst Kranke pflegte. Sie starb 1231 mit 24 Jahren und wurde schon vier Jahre später heiliggesprochen.
  answers:
  - q: Welches Kloster gründete Hildegard von Bingen?
    a: |
      Hildegard richtete etwa 1150 ein Kloster auf dem <<Rupertsberg||c:Disibodenberg>> ein, <<obwohl sich die Mönche ihres bisherigen Wohnorts dagegen sträubten||c:wobei die Mönche ihres bisherigen Wohnorts sie dazu ermunterten||u:weil ihr dies in einer ihrer Visionen aufgetragen worden war>>.
  - q: Wurden Roswithas Dramen zu ihren Lebzeiten gespielt?
    a: |
      <<Man weiß nicht, ob die Stücke zu ihrer Zeit auf eine Bühne kamen.||u:Die Stücke wurden zu ihrer Zeit von den Stiftsdamen selbst gespielt.>> Die sechs <<lateinischen||c:althochdeutschen>> Dramen waren als christliches Gegenstück zu Terenz gedacht und erschienen 1501 <<auf Betreiben von Conrad Celtis||u:mit Holzschnitten Dürers>> im Druck.
  - q: Was tat Elisabeth von Thüringen nach dem Tod ihres Mannes?
    a: |
      Die verwitwete Landgräfin <<kehrte der Wartburg den Rücken||u:wurde vom Schwager von der Wartburg verjagt>> und stiftete in <<Marburg||c:Regensburg>> ein Spital, wo sie <<eigenhändig Kranke||u:vor allem Aussätzige>> versorgte.
- sources:
  - |
    Helium
    Helium wurde 1868 zunächst als gelbe Linie im Spektrum der Sonne bemerkt; den Namen schlug Norman Lockyer vor. Auf der Erde isolierte es William Ramsay 1895 aus einem Uranmineral. Im Weltall ist es nach Wasserstoff das häufigste Element. Technisch gewinnt man es aus Erdgas. Da es erst bei etwa minus 269 Grad siedet, dient es zur Kühlung supraleitender Magnete, etwa in Kernspintomografen.
  - |
    Argon
    Argon macht knapp ein Prozent der Luft aus und ist damit das häufigste Edelgas der Erdatmosphäre. Lord Rayleigh und William Ramsay entdeckten es 1894, nachdem aufgefallen war, dass Stickstoff aus der Luft dichter war als chemisch hergestellter. Der Name leitet sich vom griechischen Wort für träge ab. Verwendet wird es als Schutzgas beim Schweißen und als Füllung von Isolierglas.
  - |
    Neon
    Neon fanden Ramsay und Morris Travers 1898, als sie verflüssigte Luft in ihre Bestandteile zerlegten. In Entladungsröhren leuchtet es orangerot. Der Franzose Georges Claude stellte 1910 in Paris eine solche Lampe vor, die bald für Reklame genutzt wurde. Andersfarbige sogenannte Neonröhren enthalten meist andere Gase oder Leuchtstoffe. Stabile Verbindungen des Elements sind nicht bekannt.
  answers:
  - q: Wie wurde Helium entdeckt?
    a: |
      Das Element verriet sich 1868 <<zuerst||u:bei einer Finsternis>> durch eine <<gelbe||c:orangerote>> Linie im Sonnenspektrum, bevor William Ramsay es 27 Jahre später aus <<einem uranhaltigen Mineral||c:verflüssigter Luft>> gewann.
  - q: Wofür wird Argon verwendet?
    a: |
      Das Gas, das <<etwas weniger||c:etwas mehr>> als ein Prozent der Luft stellt, kommt <<als Schutzgas||u:als billigstes Schutzgas>> beim Schweißen zum Einsatz und wird außerdem <<in Isolierverglasungen gefüllt||u:zur Kühlung von Magneten genutzt>>.
  - q: Ist in jeder Neonröhre Neon?
    a: |
      Nein, Neon selbst gibt ein <<orangerotes||c:gelbes>> Licht ab, während in Röhren anderer Farbe <<zumeist andere Gase oder Leuchtstoffe||u:zumeist Argon und Quecksilberdampf>> stecken. Eine Neonlampe präsentierte Georges Claude 1910 <<in Paris||u:auf dem Pariser Autosalon>>.
- sources:
  - |
    Georg Büchner
    Georg Büchner wurde 1813 in Goddelau bei Darmstadt geboren. Wegen der Flugschrift „Der Hessische Landbote“, die er 1834 verfasst und der Pfarrer Weidig überarbeitet hatte, floh er 1835 nach Straßburg. „Dantons Tod“ ist das einzige seiner Dramen, das zu seinen Lebzeiten gedruckt wurde. Er wurde Privatdozent in Zürich und starb dort mit 23 Jahren an Typhus. Der „Woyzeck“ blieb Fragment und kam erst 1913 auf die Bühne.
  - |
    Heinrich Heine
    Der Düsseldorfer Heinrich Heine studierte Jura und wurde mit dem „Buch der Lieder“ bekannt. 1831 zog er nach Paris, von wo er für die Augsburger „Allgemeine Zeitung“ berichtete. Der Bundestag verbot seine Schriften 1835. Seine letzten acht Jahre verbrachte er gelähmt im Bett; woran er litt, ist bis heute umstritten. Begraben ist er auf dem Friedhof Montmartre.
  - |
    Georg Herwegh
    Georg Herwegh floh 1839 vor dem Militärdienst aus Württemberg in die Schweiz, wo seine „Gedichte eines Lebendigen“ erschienen. 1848 führte er eine Freischar von Paris nach Baden, die bei Dossenbach geschlagen wurde. Seine Frau Emma begleitete ihn dabei. Später schrieb er das Bundeslied für den Allgemeinen Deutschen Arbeiterverein. Er starb 1875 bei Baden-Baden.
  answers:
  - q: Warum musste Georg Büchner fliehen?
    a: |
      Büchner setzte sich 1835 nach <<Straßburg||c:Paris>> ab, weil er <<das von Weidig bearbeitete Flugblatt „Der Hessische Landbote“ geschrieben hatte||c:sich in seiner hessischen Heimat dem Militärdienst entziehen wollte||u:als Autor des „Hessischen Landboten“ von einem Spitzel verraten worden war>>.
  - q: Wann wurde „Woyzeck“ uraufgeführt?
    a: |
      Das <<unvollendete||u:auf einem Leipziger Mordfall beruhende>> Stück wurde erst <<1913||u:1913 in München>> gespielt, lange nachdem sein Autor im Alter von 23 Jahren in <<Zürich||c:Darmstadt>> dem Typhus erlegen war.
  - q: An welcher Krankheit litt Heine?
    a: |
      <<Über die Art seines Leidens besteht bis heute keine Einigkeit.||u:Bei seinem Leiden handelte es sich um eine Spätform der Syphilis.>> Der Dichter, der <<1831||u:wegen der Zensur>> nach Paris gegangen war, konnte in den letzten <<acht||c:drei>> Lebensjahren wegen einer Lähmung das Bett nicht mehr verlassen.
- sources:
  - |
    Atacama
    Die Atacama erstreckt sich entlang der Pazifikküste im Norden Chiles und ist eine der trockensten Regionen der Erde. Die Anden halten feuchte Luft aus dem Osten ab, und der kalte Humboldtstrom verhindert, dass sich Regenwolken bilden. An einigen Messstationen fiel jahrelang kein Niederschlag. Früher wurde Salpeter abgebaut, heute sind es Kupfer und Lithium. Wegen der klaren Luft stehen dort mehrere große Sternwarten.
  - |
    Namib
    Die Namib an der Atlantikküste des südlichen Afrika gilt vielen Geologen als älteste Wüste der Welt. Der Benguelastrom sorgt für häufigen Nebel, von dem zahlreiche Lebewesen abhängen. Manche Käfer stellen sich auf den Kopf, damit ihnen die Tröpfchen zum Mund laufen. Die Dünen am Sossusvlei werden über 300 Meter hoch. Bei Lüderitz wurden 1908 Diamanten gefunden.
  - |
    Gobi
    Die Gobi in der Mongolei und im Norden Chinas besteht überwiegend aus Fels und Geröll; Sanddünen bedecken nur einen kleinen Teil. Im Winter kann die Temperatur auf minus 40 Grad fallen. In den 1920er Jahren fand eine amerikanische Expedition dort Nester mit Dinosauriereiern. China versucht, die Ausbreitung der Wüste mit Baumpflanzungen zu bremsen.
  answers:
  - q: Warum ist die Atacama so trocken?
    a: |
      Die Wüste <<zählt zu den regenärmsten Gebieten||u:ist das regenärmste Gebiet>> der Welt, weil die Anden die Feuchtigkeit aus dem <<Osten||c:Westen>> abschirmen und wegen des kalten <<Humboldtstroms||c:Benguelastroms>> keine Regenwolken entstehen.
  - q: Wie kommen Käfer in der Namib an Wasser?
    a: |
      <<Einige Käfer||u:Sämtliche Käfer>> nutzen den <<oft auftretenden Nebel||u:Nebel der frühen Morgenstunden>>, indem sie einen Kopfstand machen, sodass die kleinen Tropfen <<zu ihrem Mund rinnen||c:von ihrem Mund wegrinnen>>.
  - q: Ist die Gobi eine Sandwüste?
    a: |
      Nur zu einem geringen Teil, denn in der Wüste, die sich über die Mongolei und <<Nordchina||c:Südchina>> erstreckt, herrschen <<Fels und Geröll||u:vom Wind blank gefegte Felsen>> vor. Die Winter können dort Kälte von <<bis zu minus 40 Grad||u:monatelang minus 40 Grad>> bringen.
- sources:
  - |
    Goldene Bulle
    Die Goldene Bulle wurde 1356 unter Kaiser Karl IV. auf Hoftagen in Nürnberg und Metz verkündet. Sie legte fest, dass sieben Kurfürsten den König mit Mehrheit in Frankfurt wählen. Die Stimmen fragte der Erzbischof von Mainz ab, der selbst zuletzt stimmte. Eine Zustimmung des Papstes wird nicht erwähnt. Das Gesetz blieb bis 1806 in Kraft; sieben Ausfertigungen sind erhalten.
  - |
    Magna Carta
    Aufständische Barone rangen dem englischen König Johann im Juni 1215 bei Runnymede die Magna Carta ab. Sie band Sonderabgaben an die Zustimmung der Großen und schützte freie Männer vor willkürlicher Haft; für die unfreie Mehrheit galt das nicht. Der Papst erklärte sie nach wenigen Wochen für ungültig, doch spätere Könige bestätigten geänderte Fassungen. Vier Exemplare des ursprünglichen Textes existieren noch.
  - |
    Sachsenspiegel
    Eike von Repgow zeichnete zwischen etwa 1220 und 1235 das bis dahin mündlich überlieferte Recht seiner Heimat auf. Der Sachsenspiegel gehört zu den ersten größeren Prosawerken in niederdeutscher Sprache. Obwohl er eine private Arbeit war, wandten ihn Gerichte wie ein Gesetz an, in Anhalt und Teilen Thüringens bis 1900. Berühmt sind seine vier Bilderhandschriften.
  answers:
  - q: Was regelte die Goldene Bulle?
    a: |
      Das Gesetz Karls IV. bestimmte, dass der König in <<Frankfurt||c:Nürnberg>> von sieben Kurfürsten <<nach dem Mehrheitsprinzip gewählt||u:gewählt und in Aachen gekrönt>> wird, wobei der Mainzer Erzbischof seine Stimme als <<Letzter||c:Erster>> abgab.
  - q: Wen schützte die Magna Carta vor willkürlicher Verhaftung?
    a: |
      Der Schutz, den <<rebellische Barone||u:Barone nach der Einnahme Londons>> 1215 gegenüber König Johann durchsetzten, erstreckte sich <<auf freie Männer, nicht aber auf die Unfreien||c:auf freie Männer und ebenso auf die Unfreien>>. Schon einige Wochen darauf hob <<der Papst||u:Papst Innozenz III.>> die Urkunde auf.
  - q: War der Sachsenspiegel ein Gesetz?
    a: |
      Streng genommen nicht, denn Eike von Repgow legte die Sammlung <<als Privatmann||c:als amtliches Werk>> an; <<die Gerichte behandelten sie dennoch||u:kaiserliche Erlasse behandelten sie dennoch>> wie ein Gesetz, <<mancherorts||c:in ganz Thüringen>> sogar bis 1900.
- sources:
  - |
    Gertrude Ederle
    Die New Yorkerin Gertrude Ederle durchschwamm am 6. August 1926 als erste Frau den Ärmelkanal. Von Frankreich aus benötigte sie gut vierzehneinhalb Stunden und war damit rund zwei Stunden schneller als der beste Mann vor ihr. Ein erster Versuch war im Vorjahr abgebrochen worden. Seit einer Masernerkrankung in der Kindheit hörte sie schlecht; später gab sie gehörlosen Kindern Schwimmunterricht.
  - |
    Matthew Webb
    Der englische Kapitän Matthew Webb war im August 1875 der erste Mensch, der den Ärmelkanal nachweislich ohne Hilfsmittel durchschwamm. Mit Schweinswalfett eingerieben, brauchte er von Dover nach Calais knapp 22 Stunden im Bruststil. Anschließend trat er als Berufsschwimmer auf. 1883 ertrank er bei dem Versuch, die Stromschnellen unterhalb der Niagarafälle zu bezwingen. In Dover steht ein Denkmal für ihn.
  - |
    Mercedes Gleitze
    Mercedes Gleitze, eine Londoner Stenotypistin mit deutschen Eltern, schaffte die Kanalquerung im Oktober 1927 im achten Anlauf als erste Britin. Weil Zweifel aufkamen, startete sie zwei Wochen später erneut, musste aber im kalten Wasser aufgeben. Dabei trug sie eine wasserdichte Uhr, mit der der Hersteller anschließend warb. 1928 durchschwamm sie die Straße von Gibraltar.
  answers:
  - q: Welche Frau durchschwamm als erste den Ärmelkanal?
    a: |
      Als erste Frau bewältigte <<Gertrude Ederle aus New York||c:Mercedes Gleitze aus London>> die Strecke, und zwar <<ein Jahr nach einem abgebrochenen Anlauf||u:durchgehend im Kraulstil>> und in einer Zeit, die etwa zwei Stunden <<unter||c:über>> der bisherigen Bestmarke der Männer lag.
  - q: Wie starb Matthew Webb?
    a: |
      Webb ertrank <<1883||c:1875>>, als er <<die Stromschnellen unterhalb der Niagarafälle||u:aus Geldnot die Stromschnellen des Niagara>> durchschwimmen wollte. Nach seiner Kanalquerung hatte der <<englische Kapitän||u:Kapitän aus Shropshire>> das Schwimmen zum Beruf gemacht.
  - q: Warum schwamm Mercedes Gleitze kurz nach ihrem Erfolg noch einmal?
    a: |
      Gleitze ging nach <<vierzehn Tagen||c:acht Tagen>> erneut ins Wasser, weil <<ihre Leistung angezweifelt wurde||c:ein Uhrenhersteller damit werben wollte>>, brach diesen Versuch in der Kälte jedoch <<vorzeitig||u:nach zehn Stunden>> ab.
- sources:
  - |
    Höhle von Lascaux
    Vier Jugendliche stießen im September 1940 in der Dordogne auf die Höhle, deren Wände mit Pferden, Auerochsen und Hirschen bemalt sind. Die Bilder werden meist auf ein Alter von 17.000 bis 20.000 Jahren geschätzt. Atemluft und Wärme der vielen Besucher ließen Algen wachsen, weshalb die Höhle 1963 geschlossen wurde. Zwanzig Jahre später eröffnete in der Nähe eine Nachbildung.
  - |
    Höhle von Altamira
    Die Deckenbilder von Altamira in Kantabrien bemerkte 1879 die kleine Tochter des Gutsbesitzers Sautuola. Sie zeigen vor allem Wisente. Führende Gelehrte hielten sie für eine Fälschung; erst 1902, vierzehn Jahre nach Sautuolas Tod, räumte sein schärfster Kritiker den Irrtum ein. Heute dürfen nur wenige Personen pro Woche hinein. Eine Kopie der Decke besitzt das Deutsche Museum in München.
  - |
    Chauvet-Höhle
    Drei Höhlenforscher entdeckten die Grotte im Dezember 1994 im Tal der Ardèche. Ein Felssturz hatte den Eingang vor mehr als 20.000 Jahren verschlossen. Auffällig oft sind gefährliche Tiere wie Löwen und Nashörner dargestellt. Die ältesten Zeichnungen sind Messungen zufolge über 30.000 Jahre alt, was einzelne Fachleute bestreiten. Für die Öffentlichkeit war die Höhle nie zugänglich.
  answers:
  - q: Warum ist die Höhle von Lascaux geschlossen?
    a: |
      Lascaux ist seit <<1963||c:1983>> gesperrt, weil sich durch den Atem und die Wärme der <<zahlreichen Gäste||u:täglich 1200 Gäste>> <<Algen||u:Algen und Kalkkrusten>> gebildet hatten.
  - q: Wer entdeckte die Malereien von Altamira?
    a: |
      Auf die Bilder, die überwiegend <<Wisente||c:Löwen und Nashörner>> darstellen, wurde 1879 die <<junge||u:achtjährige>> Tochter des Gutsbesitzers Sautuola aufmerksam. Dessen größter Widersacher gestand erst <<nach||c:kurz vor>> Sautuolas Tod ein, sich mit dem Fälschungsvorwurf geirrt zu haben.
  - q: Wie alt sind die Bilder in der Chauvet-Höhle?
    a: |
      Messungen ergaben für die frühesten Darstellungen ein Alter von <<mehr als 30.000||c:17.000 bis 20.000>> Jahren, <<das allerdings nicht alle Fachleute anerkennen||c:das inzwischen alle Fachleute anerkennen||u:das man an der verwendeten Holzkohle bestimmte>>.
- sources:
  - |
    Gregor Mendel
    Der Augustiner Gregor Mendel kreuzte von 1856 bis 1863 im Garten seines Brünner Klosters Erbsen und verfolgte dabei sieben Merkmale. Seine 1866 gedruckte Arbeit wurde kaum beachtet, bis drei Botaniker sie um 1900 wiederentdeckten. Durch die Lehramtsprüfung war er zweimal gefallen. Nach seiner Wahl zum Abt 1868 blieb ihm wenig Zeit für Versuche. Der Statistiker Ronald Fisher fand Mendels Zahlen später verdächtig genau.
  - |
    Thomas Hunt Morgan
    Der Amerikaner Thomas Hunt Morgan stand Mendels Regeln anfangs skeptisch gegenüber. 1910 fand er in seinem New Yorker Labor eine männliche Taufliege mit weißen Augen und zeigte an ihren Nachkommen, dass Gene auf Chromosomen liegen. Sein Student Alfred Sturtevant erstellte die erste Genkarte. Morgan erhielt 1933 den Nobelpreis und teilte das Geld mit den Familien zweier Mitarbeiter.
  - |
    Barbara McClintock
    Barbara McClintock erkannte in den 1940er Jahren an gefleckten Maiskörnern, dass Abschnitte des Erbguts ihren Platz wechseln können. Die Fachwelt reagierte zunächst mit Unverständnis. Erst als solche Elemente auch in Bakterien gefunden wurden, fand ihre Arbeit breite Anerkennung. 1983 bekam sie mit 81 Jahren den ungeteilten Nobelpreis für Medizin. Sie forschte bis zu ihrem Tod in Cold Spring Harbor.
  answers:
  - q: Womit führte Mendel seine Versuche durch?
    a: |
      Mendel arbeitete im Klostergarten in Brünn mit <<Erbsen||c:Mais||u:rund 28.000 Erbsenpflanzen>>, die er zwischen 1856 und 1863 miteinander kreuzte, um <<sieben||c:drei>> Eigenschaften zu beobachten.
  - q: Hat Mendel seine Daten geschönt?
    a: |
      <<Das lässt sich den Passagen nicht entnehmen.||u:Ja, er hat unpassende Ergebnisse weggelassen.>> Dem Statistiker <<Ronald Fisher||c:Alfred Sturtevant>> erschienen die Zahlen aus der 1866 veröffentlichten Arbeit <<auffällig exakt||u:durch einen Gehilfen frisiert>>.
  - q: Wofür ist Barbara McClintock bekannt?
    a: |
      McClintock stellte an <<Mais||c:Taufliegen>> fest, dass <<Teile des Erbguts||u:Teile des neunten Chromosoms>> ihre Position verändern können, und wurde 1983 <<als alleinige Preisträgerin||c:zusammen mit zwei Mitarbeitern>> mit dem Medizinnobelpreis ausgezeichnet.
- sources:
  - |
    Liechtenstein
    Das Fürstentum Liechtenstein entstand 1719 durch die Vereinigung von Vaduz und Schellenberg und ist rund 160 Quadratkilometer groß. Es besteht aus elf Gemeinden; die einwohnerstärkste ist Schaan, Hauptort ist Vaduz. Die Armee wurde 1868 aus Kostengründen aufgelöst. Nach dem Ersten Weltkrieg wandte sich das Land von Österreich ab und übernahm den Schweizer Franken. Frauen dürfen auf Landesebene seit 1984 wählen.
  - |
    San Marino
    San Marino ist mit 61 Quadratkilometern vollständig von Italien umgeben. Der Legende nach gründete der Steinmetz Marinus das Gemeinwesen im Jahr 301 auf dem Monte Titano. An der Spitze des Staates stehen zwei Regenten, die das Parlament für jeweils sechs Monate wählt. Das Land verwendet den Euro, gehört der Europäischen Union aber nicht an. Wichtige Einnahmen bringt der Tourismus.
  - |
    Andorra
    Der Pyrenäenstaat Andorra umfasst 468 Quadratkilometer und hat zwei Staatsoberhäupter: den Bischof von Urgell und den französischen Präsidenten. Diese Teilung geht auf einen Vertrag von 1278 zurück. Eine Verfassung gibt es erst seit 1993. Einzige Amtssprache ist Katalanisch, obwohl viele Einwohner Spanisch oder Portugiesisch sprechen. Das Land besitzt weder einen Bahnhof noch einen Verkehrsflughafen.
  answers:
  - q: Hat Liechtenstein eine Armee?
    a: |
      Nein, das Fürstentum hat sein <<Militär||u:achtzig Mann starkes Militär>> bereits <<1868||c:nach dem Ersten Weltkrieg>> abgeschafft, weil <<es zu teuer war||u:es die Kosten der Schweiz überließ>>.
  - q: Wer ist das Staatsoberhaupt von San Marino?
    a: |
      San Marino wird von zwei Regenten geführt, die <<vom Parlament||c:direkt vom Volk>> für <<ein halbes Jahr||c:sechs Jahre>> bestimmt werden. Gegründet <<haben soll den Staat||u:hat den Staat urkundlich belegt>> im Jahr 301 ein Steinmetz namens Marinus.
  - q: Welche Sprache spricht man in Andorra?
    a: |
      Amtlichen Status hat in dem Pyrenäenstaat <<allein das Katalanische||c:neben Katalanisch auch Spanisch>>, doch <<zahlreiche Bewohner||u:die meisten Zugewanderten>> verständigen sich auf Spanisch oder <<Portugiesisch||u:Französisch>>.
- sources:
  - |
    Käthe Kollwitz
    Käthe Kollwitz wurde 1867 in Königsberg geboren und lebte mit ihrem Mann, einem Kassenarzt, im Berliner Norden. Der Zyklus „Ein Weberaufstand“ brachte ihr 1898 den Durchbruch; eine Medaille dafür verweigerte der Kaiser. Ihr Sohn Peter fiel 1914 in Flandern. An den Figuren der „Trauernden Eltern“ arbeitete sie bis 1932. 1933 wurde sie zum Austritt aus der Akademie gezwungen. Sie starb 1945 in Moritzburg.
  - |
    Ernst Barlach
    Der Bildhauer und Dramatiker Ernst Barlach fand 1906 auf einer Russlandreise zu seinem Stil und ließ sich 1910 in Güstrow nieder. Für den dortigen Dom schuf er den „Schwebenden“, in dessen Gesicht ihm nach eigenen Worten unabsichtlich die Züge von Käthe Kollwitz gerieten. Die Bronze wurde 1937 entfernt und später eingeschmolzen. Ein Zweitguss überstand den Krieg und hängt in Köln.
  - |
    Paula Modersohn-Becker
    Paula Modersohn-Becker zog 1898 in die Künstlerkolonie Worpswede und reiste viermal nach Paris. Zu Lebzeiten verkaufte sie nur eine Handvoll Bilder, hinterließ aber über 700 Gemälde. Sie starb 1907 mit 31 Jahren, wenige Wochen nach der Geburt ihrer Tochter. Heute gilt sie als eine der wichtigsten Wegbereiterinnen des Expressionismus; in Bremen ist ihr ein Museum gewidmet.
  answers:
  - q: Mit welchem Werk wurde Käthe Kollwitz bekannt?
    a: |
      Kollwitz setzte sich 1898 mit <<dem Zyklus „Ein Weberaufstand“||c:den Figuren der „Trauernden Eltern“||u:dem von Hauptmann angeregten Zyklus „Ein Weberaufstand“>> durch, für den ihr der Kaiser <<allerdings eine Medaille vorenthielt||c:sogar eine Medaille überreichte>>.
  - q: Wessen Gesicht trägt Barlachs „Schwebender“?
    a: |
      Die für den Dom in <<Güstrow||c:Köln>> geschaffene Figur ähnelt Käthe Kollwitz, was Barlach zufolge <<ohne Absicht||c:mit voller Absicht>> geschah. Das Original wurde 1937 abgehängt und <<danach||u:für die Rüstung>> eingeschmolzen.
  - q: Woran starb Paula Modersohn-Becker?
    a: |
      <<Eine Todesursache wird in den Texten nicht angegeben.||u:Die Todesursache war eine Embolie im Wochenbett.>> Die Malerin, die als <<eine der bedeutendsten Vorläuferinnen||u:die bedeutendste Vorläuferin>> des Expressionismus angesehen wird, starb 1907 mit 31 Jahren, kurz nachdem sie <<eine Tochter||c:einen Sohn>> zur Welt gebracht hatte.
- sources:
  - |
    LZ 129 Hindenburg
    Das 245 Meter lange Luftschiff „Hindenburg“ verkehrte ab 1936 zwischen Deutschland und Amerika. Es war für Helium ausgelegt, wurde aber mit Wasserstoff gefüllt, da die USA das Edelgas nicht lieferten. Am 6. Mai 1937 ging es bei der Landung in Lakehurst in Flammen auf. Von 97 Menschen an Bord starben 35, außerdem ein Mann der Bodenmannschaft. Als wahrscheinlichste Ursache gilt eine elektrostatische Entladung.
  - |
    LZ 127 Graf Zeppelin
    Die 1928 in Dienst gestellte „Graf Zeppelin“ war zu einem großen Teil aus Spenden bezahlt worden. Unter Hugo Eckener umrundete sie 1929 in drei Wochen die Erde, mitfinanziert vom Verleger Hearst. Ab 1932 fuhr sie im Liniendienst nach Brasilien. Auf 590 Fahrten kam kein Passagier zu Schaden. 1940 wurde sie auf Befehl Görings abgewrackt.
  - |
    R101
    Das britische Luftschiff R101 sollte London mit Indien verbinden. Auf seiner ersten Überseefahrt stürzte es in der Nacht zum 5. Oktober 1930 bei schlechtem Wetter nahe Beauvais ab und brannte aus. 48 der 54 Insassen kamen ums Leben, darunter der Luftfahrtminister. Großbritannien gab sein Luftschiffprogramm daraufhin auf und ließ auch die R100 verschrotten.
  answers:
  - q: Wie viele Menschen starben beim Unglück der „Hindenburg“?
    a: |
      Bei dem Brand in <<Lakehurst||c:Beauvais>> verloren insgesamt <<36||c:48>> Menschen ihr Leben, darunter ein Helfer am Boden. Ausgelöst wurde das Feuer <<aller Wahrscheinlichkeit nach||u:ohne jeden Zweifel>> durch eine elektrostatische Entladung.
  - q: Warum war die „Hindenburg“ mit Wasserstoff gefüllt?
    a: |
      Eigentlich war für das <<245 Meter lange||u:in Friedrichshafen gebaute>> Luftschiff Helium vorgesehen, doch <<die Vereinigten Staaten||c:die Briten>> stellten dieses Gas <<nicht zur Verfügung||u:aus Angst vor Kriegsplänen nicht bereit>>.
  - q: Welche Folgen hatte der Absturz der R101?
    a: |
      Nach dem Unglück vom Oktober 1930, das <<nur sechs der 54 Menschen an Bord||c:nur der Luftfahrtminister>> überlebten, stellten die Briten ihr Luftschiffprogramm ein und <<verschrotteten zudem die R100||c:behielten einzig die R100 im Dienst||u:verkauften das Wrack an die Zeppelinwerft>>.
