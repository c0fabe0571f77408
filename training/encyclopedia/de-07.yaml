- sources:
  - |
    Roald Amundsen
    Der Norweger Roald Amundsen erreichte am 14. Dezember 1911 mit vier Begleitern als Erster den Südpol. Sein Ziel hatte er selbst der Mannschaft der „Fram“ erst auf Madeira verraten. Er setzte auf Skier und Schlittenhunde, deren Gebrauch er bei den Inuit gelernt hatte. Zuvor hatte er mit der „Gjøa“ die Nordwestpassage durchfahren. Seit einem Rettungsflug für Umberto Nobile im Juni 1928 ist er verschollen.
  - |
    Robert Falcon Scott
    Der britische Marineoffizier Scott kam am 17. Januar 1912 am Südpol an und fand dort ein norwegisches Zelt vor. Seine Motorschlitten waren früh ausgefallen, die Ponys erschossen worden, sodass die Männer ihre Lasten selbst zogen. Alle fünf starben auf dem Rückweg, die letzten drei etwa 18 Kilometer vor einem Depot. Der Biograf Roland Huntford hielt Scott für einen Stümper; andere verweisen auf ungewöhnliche Kälte.
  - |
    Ernest Shackleton
    Ernest Shackleton kehrte 1909 rund 180 Kilometer vor dem Pol um. Auf seiner nächsten Expedition wurde die „Endurance“ 1915 vom Packeis des Weddellmeers zerdrückt. Mit fünf Männern segelte er in einem Rettungsboot nach Südgeorgien und holte Hilfe; die gesamte Besatzung überlebte. Das Wrack wurde 2022 in etwa 3000 Metern Tiefe gefunden.
  answers:
  - q: Wer war zuerst am Südpol?
    a: |
      Als Erster stand der Norweger Roald Amundsen <<im Dezember 1911||c:im Januar 1912>> am Südpol, wohin er mit vier Gefährten auf Skiern und mit <<Hundeschlitten||c:Ponys||u:52 Schlittenhunden>> gelangt war.
  - q: Warum starben Scott und seine Männer?
    a: |
      Die <<fünf||c:drei>> Männer kamen auf dem Rückmarsch vom Pol um, und die Gründe werden unterschiedlich beurteilt: <<Der Biograf Huntford sah in Scott einen Stümper||u:Scott führte die Expedition wie ein Stümper>>, während andere <<die außergewöhnliche Kälte||u:die Kälte und den Skorbut>> anführen.
  - q: Wie wurde die Mannschaft der „Endurance“ gerettet?
    a: |
      Nachdem das Eis das Schiff 1915 zerstört hatte, fuhr Shackleton mit fünf Begleitern <<in einem Rettungsboot||u:im Rettungsboot „James Caird“>> nach <<Südgeorgien||c:Madeira>>, um Hilfe zu holen, sodass <<niemand aus der Besatzung starb||u:alle im August 1916 geborgen wurden>>.
- sources:
  - |
    Ulmer Münster
    Der Grundstein des Ulmer Münsters wurde 1377 gelegt; bezahlt haben den Bau die Bürger der Stadt. Ein Bischofssitz war die Kirche nie. Nachdem Ulm evangelisch geworden war, ruhten die Arbeiten ab 1543 für rund dreihundert Jahre. Der 161,5 Meter hohe Westturm wurde erst 1890 vollendet und ist über 768 Stufen zu besteigen. Den Luftangriff vom Dezember 1944 überstand das Gebäude weitgehend unversehrt.
  - |
    Straßburger Münster
    Das aus rosa Vogesensandstein errichtete Münster ist die Kathedrale des Erzbistums Straßburg. Sein 142 Meter hoher Nordturm wurde 1439 von Johannes Hültz fertiggestellt; der Südturm wurde nie gebaut. Von 1647 bis 1874 war es das höchste Bauwerk der Welt. Im Querhaus steht eine astronomische Uhr, deren heutiges Werk aus dem 19. Jahrhundert stammt. Goethe bestieg den Turm, um seine Höhenangst zu überwinden.
  - |
    Freiburger Münster
    Das Freiburger Münster entstand ab etwa 1200 als Pfarrkirche und ist seit 1827 Bischofssitz. Sein 116 Meter hoher Turm mit dem durchbrochenen Helm war schon um 1330 fertig. Dem Kunsthistoriker Jacob Burckhardt wird der Ausspruch zugeschrieben, er sei der schönste der Erde. Viele Fenster wurden von den Zünften gestiftet, deren Zeichen sie zeigen.
  answers:
  - q: Wie hoch ist der Turm des Ulmer Münsters?
    a: |
      Der Westturm, der erst <<1890||c:1439>> seine volle Höhe erreichte, misst <<161,5||c:142>> Meter<< und lässt sich über eine Treppe mit 768 Stufen erklimmen||u: und wurde eigens so geplant, dass er den Kölner Dom überragt>>.
  - q: Warum hat das Straßburger Münster nur einen Turm?
    a: |
      <<Weshalb der Südturm nie errichtet wurde, erklären die Texte nicht.||u:Der Südturm wurde nie errichtet, weil der Untergrund zu weich war.>> Den Nordturm vollendete 1439 <<Johannes Hültz||u:der Kölner Johannes Hültz>>, und mehr als <<zwei||c:vier>> Jahrhunderte lang gab es weltweit kein höheres Bauwerk als das Münster.
  - q: Ist das Freiburger Münster eine Bischofskirche?
    a: |
      Ja, <<allerdings erst seit 1827, denn begonnen wurde es als Pfarrkirche||c:und zwar schon seit etwa 1200, denn es wurde als Kathedrale begonnen>>. Sein Turm, den Jacob Burckhardt den schönsten der Erde <<genannt haben soll||u:in einem Vortrag nannte>>, ist <<116||c:142>> Meter hoch.
- sources:
  - |
    Monarchfalter
    Die östliche Population des Monarchfalters zieht im Herbst aus Kanada und den USA bis zu 4000 Kilometer weit in Tannenwälder Zentralmexikos. Den Hinweg bewältigt eine einzige Generation, der Rückweg verteilt sich auf mehrere. Die Raupen fressen Seidenpflanzen und speichern deren Gift, das die meisten Vögel abschreckt. Die Falter westlich der Rocky Mountains überwintern dagegen überwiegend an der kalifornischen Küste.
  - |
    Distelfalter
    Der Distelfalter ist auf fast allen Kontinenten verbreitet. Jedes Frühjahr wandert er aus Afrika nach Europa ein, wobei er die Sahara und das Mittelmeer überquert. Den mitteleuropäischen Winter übersteht er nicht. Dass die Tiere im Herbst zurückfliegen, wurde erst mit Radar nachgewiesen, denn sie ziehen in mehreren Hundert Metern Höhe. Die Raupen leben an Disteln, Malven und Brennnesseln.
  - |
    Zitronenfalter
    Mit bis zu zwölf Monaten hat der Zitronenfalter eine der längsten Lebensspannen unter den heimischen Schmetterlingen. Er überwintert frei in der Vegetation und verträgt dank Glycerin in der Körperflüssigkeit Frost bis minus 20 Grad. Nur die Männchen sind leuchtend gelb, die Weibchen blass grünlich. Die Eier werden an Faulbaum und Kreuzdorn abgelegt.
  answers:
  - q: Wo überwintern Monarchfalter?
    a: |
      Die Falter aus dem <<Osten||c:Westen>> verbringen den Winter in <<Tannenwäldern||u:3000 Meter hoch gelegenen Wäldern>> im Zentrum Mexikos, während die übrigen, jenseits der Rocky Mountains lebenden Tiere <<größtenteils||c:allesamt>> die Küste Kaliforniens aufsuchen.
  - q: Fliegen Distelfalter im Herbst nach Afrika zurück?
    a: |
      Ja, doch weil sie <<einige Hundert Meter über dem Boden||c:dicht über dem Boden||u:nachts und in großer Höhe>> unterwegs sind, ließ sich der Rückflug erst <<mithilfe von Radar||u:2009 mithilfe von Radar>> belegen.
  - q: Wie übersteht der Zitronenfalter den Winter?
    a: |
      Der Zitronenfalter, der <<zu den langlebigsten heimischen Schmetterlingen gehört||u:der langlebigste aller heimischen Schmetterlinge ist>>, harrt <<im Freien zwischen Pflanzen||c:tief im Boden eingegraben>> aus, wobei ihn Glycerin in seinem Körper bis zu <<20||c:zwölf>> Grad Kälte ertragen lässt.
- sources:
  - |
    Fußball-Europameisterschaft 1992
    Dänemark hatte die Qualifikation für das Turnier in Schweden verpasst und rückte zehn Tage vor Beginn für das wegen des Krieges ausgeschlossene Jugoslawien nach. Im Halbfinale bezwangen die Dänen den Titelverteidiger Niederlande im Elfmeterschießen, wobei Peter Schmeichel gegen Marco van Basten hielt. Das Endspiel in Göteborg gewannen sie mit 2:0 gegen Deutschland. Dass die Spieler direkt vom Strand anreisten, ist eine Legende.
  - |
    Fußball-Europameisterschaft 2004
    In Portugal wurde Griechenland unter dem deutschen Trainer Otto Rehhagel überraschend Europameister. Die Mannschaft schlug den Gastgeber sowohl im Eröffnungsspiel als auch im Finale von Lissabon, das Angelos Charisteas per Kopf entschied. Alle drei Spiele der K.-o.-Runde endeten 1:0. Kritiker nannten die defensive Spielweise veraltet. Zum besten Spieler des Turniers wurde Kapitän Theodoros Zagorakis gewählt.
  - |
    Fußball-Europameisterschaft 1976
    An der Endrunde in Jugoslawien nahmen nur vier Mannschaften teil, und sämtliche Spiele gingen in die Verlängerung. Das Finale von Belgrad zwischen der Tschechoslowakei und der Bundesrepublik stand danach 2:2. Im Elfmeterschießen schoss Uli Hoeneß über das Tor, ehe Antonín Panenka den Ball in die Mitte lupfte und den Titel sicherte.
  answers:
  - q: Warum durfte Dänemark an der EM 1992 teilnehmen?
    a: |
      Die eigentlich nicht qualifizierten Dänen erhielten <<zehn Tage||c:zehn Wochen>> vor dem Start <<den Platz||u:als Gruppenzweiter den Platz>> Jugoslawiens, das man <<aufgrund des Krieges||u:nach einem UN-Beschluss>> vom Turnier ausgeschlossen hatte.
  - q: Wer schoss das Siegtor im EM-Finale 2004?
    a: |
      Das einzige Tor des Endspiels in <<Lissabon||c:Göteborg>> erzielte <<Angelos Charisteas||c:Theodoros Zagorakis>> mit einem <<Kopfball||u:Kopfball nach einer Ecke>>, womit Griechenland die gastgebenden Portugiesen zum zweiten Mal in diesem Turnier besiegte.
  - q: Wie wurde das EM-Finale 1976 entschieden?
    a: |
      Weil es nach der Verlängerung <<2:2||c:1:1>> stand, kam es zum Elfmeterschießen, in dem Uli Hoeneß <<zu hoch zielte||c:am Torwart scheiterte>> und Antonín Panenka mit einem Heber <<in die Tormitte||u:gegen Sepp Maier>> die Tschechoslowakei zum Meister machte.
- sources:
  - |
    Philipp Reis
    Der Lehrer Philipp Reis aus Friedrichsdorf führte im Oktober 1861 vor dem Physikalischen Verein in Frankfurt ein Gerät vor, das Töne elektrisch übertrug, und nannte es Telephon. Als Vorbild für den Sender diente ihm das menschliche Ohr. Musik kam gut an, Sprache nur bruchstückhaft. Ein Patent meldete er nicht an. Reis starb 1874 mit vierzig Jahren an Tuberkulose.
  - |
    Alexander Graham Bell
    Der in Edinburgh geborene Gehörlosenlehrer Alexander Graham Bell reichte am 14. Februar 1876 in Washington seinen Patentantrag ein, am selben Tag, an dem auch Elisha Gray einen Entwurf anmeldete. Ob Bell Einblick in dessen Unterlagen hatte, ist umstritten. Im März gelang ihm die Übertragung eines Satzes an seinen Gehilfen Watson. Seine Gesellschaft überstand in der Folge Hunderte Prozesse.
  - |
    Antonio Meucci
    Der Florentiner Theatertechniker Antonio Meucci lebte seit 1850 bei New York. Er soll dort eine Sprechverbindung zum Zimmer seiner kranken Frau eingerichtet haben. 1871 ließ er seine Erfindung vorläufig schützen, verlängerte die Anmeldung aber nur bis 1874. Ein Rechtsstreit mit Bell blieb erfolglos. Das US-Repräsentantenhaus würdigte seine Leistung im Jahr 2002 mit einer Resolution.
  answers:
  - q: Wie gut funktionierte das Telefon von Philipp Reis?
    a: |
      Der <<1861 in Frankfurt||c:1876 in Washington>> vorgestellte Apparat, dessen Sender <<dem Ohr des Menschen nachempfunden||u:mit einer Wursthaut bespannt>> war, gab <<Musik ordentlich, Gesprochenes aber nur lückenhaft||c:Gesprochenes ordentlich, Musik aber nur lückenhaft>> wieder.
  - q: Hat Bell bei Elisha Gray abgeschrieben?
    a: |
      <<Es ist strittig, ob Bell Grays Unterlagen überhaupt zu sehen bekam.||u:Ein Prüfer des Patentamts hat Bell Grays Unterlagen heimlich gezeigt.>> Beide meldeten ihre Entwürfe <<am 14. Februar 1876||u:im Abstand von zwei Stunden>> an, und <<im Monat darauf||c:noch am selben Tag>> übermittelte Bell seinem Assistenten Watson einen Satz.
  - q: Warum ließ Meucci seine Anmeldung verfallen?
    a: |
      <<Über seine Gründe geben die Passagen keine Auskunft.||u:Ihm fehlten die zehn Dollar für die fällige Gebühr.>> Der Techniker aus <<Florenz||c:Edinburgh>> hielt den 1871 erwirkten vorläufigen Schutz nur bis 1874 aufrecht und <<kam später auch gegen Bell nicht zum Erfolg||c:setzte sich später vor Gericht gegen Bell durch>>.
- sources:
  - |
    Nibelungenlied
    Das Nibelungenlied wurde um 1200 von einem unbekannten Dichter niedergeschrieben, vermutlich im Umkreis des Passauer Bischofs Wolfger. In 39 Abschnitten erzählt es von Siegfrieds Ermordung durch Hagen und von Kriemhilds Rache am Hof des Hunnenkönigs Etzel. Historischer Kern ist der Untergang des Burgunderreichs im 5. Jahrhundert. Eine der drei Haupthandschriften wurde 1755 in Hohenems wiederentdeckt; sie liegt heute in Karlsruhe.
  - |
    Parzival
    Wolfram von Eschenbach dichtete den „Parzival“ zwischen 1200 und 1210 in fast 25.000 Versen. Seine Hauptquelle war ein unvollendeter Roman von Chrétien de Troyes; der Gewährsmann Kyot, auf den er sich beruft, gilt den meisten Forschern als erfunden. Der Gral ist bei Wolfram ein Stein. Mehr als achtzig Handschriften und Bruchstücke zeugen von der Beliebtheit des Werks.
  - |
    Hildebrandslied
    Das Hildebrandslied ist eines der frühesten dichterischen Zeugnisse in deutscher Sprache. Zwei Mönche trugen es um 830 im Kloster Fulda auf die äußeren Seiten einer theologischen Handschrift ein. Es schildert den Zweikampf zwischen einem Vater und seinem Sohn, bricht aber nach 68 Versen vor der Entscheidung ab. Aufbewahrt werden die beiden Blätter in Kassel.
  answers:
  - q: Wer hat das Nibelungenlied geschrieben?
    a: |
      <<Der Verfasser ist nicht bekannt||c:Verfasser ist Wolfram von Eschenbach>>, doch <<wahrscheinlich||u:mit Sicherheit>> entstand der Text etwa im Jahr 1200 im Umfeld des Bischofs Wolfger von <<Passau||c:Fulda>>.
  - q: Auf welche Vorlage stützt sich Wolframs „Parzival“?
    a: |
      Wolfram folgte vor allem einem <<nicht abgeschlossenen Roman||u:für den Grafen von Flandern verfassten Roman>> des Chrétien de Troyes. Er selbst nennt zwar <<einen gewissen Kyot||u:einen Provenzalen namens Kyot>> als Quelle, den <<der Großteil||c:nur ein kleiner Teil>> der Forschung aber für ausgedacht hält.
  - q: Wie geht das Hildebrandslied aus?
    a: |
      <<Der Ausgang fehlt, weil der Text mitten im Kampf zwischen Vater und Sohn endet.||u:Am Ende der Geschichte erschlägt der Vater im Zweikampf seinen eigenen Sohn.>> Die erhaltenen <<68||c:39>> Verse wurden um 830 in Fulda aufgezeichnet und befinden sich heute in <<Kassel||c:Karlsruhe>>.
- sources:
  - |
    Nördlinger Ries
    Das Nördlinger Ries ist ein etwa 24 Kilometer weiter Krater, der vor knapp 15 Millionen Jahren beim Einschlag eines Asteroiden entstand. Lange hielt man ihn für vulkanisch, bis Eugene Shoemaker und Edward Chao 1960 im Gestein das Hochdruckmineral Coesit nachwiesen. Geschmolzenes Material flog bis nach Böhmen, wo es als grünes Glas gefunden wird. 1970 übten Astronauten von Apollo 14 in den Steinbrüchen.
  - |
    Steinheimer Becken
    Rund 40 Kilometer südwestlich des Rieses liegt das Steinheimer Becken mit knapp vier Kilometern Durchmesser und einem deutlichen Zentralhügel. Jahrzehntelang nahm man an, beide Krater seien gleichzeitig entstanden; neuere Untersuchungen sprechen dafür, dass das Becken jünger ist. In den Ablagerungen des einstigen Kratersees untersuchte Franz Hilgendorf Schneckenschalen und entwarf danach einen der ersten fossilen Stammbäume.
  - |
    Barringer-Krater
    Der Barringer-Krater in Arizona ist etwa 1200 Meter breit und rund 50.000 Jahre alt. Im trockenen Klima blieb er außergewöhnlich gut erhalten. Der Bergbauingenieur Daniel Barringer suchte dort über zwanzig Jahre vergeblich nach der Eisenmasse des Meteoriten, die beim Aufprall größtenteils verdampft war. Das Gelände gehört bis heute seiner Familie und kann besichtigt werden.
  answers:
  - q: Wie ist das Nördlinger Ries entstanden?
    a: |
      Das rund <<24||c:vier>> Kilometer große Becken geht auf einen <<Asteroiden||u:kilometergroßen Asteroiden>> zurück, der vor <<nicht ganz 15 Millionen||c:ungefähr 50.000>> Jahren einschlug, und nicht, wie lange vermutet, auf einen Vulkan.
  - q: Sind Ries und Steinheimer Becken gleich alt?
    a: |
      Davon ging man lange aus, doch neuere Studien <<legen nahe||u:haben endgültig bewiesen>>, dass das Steinheimer Becken <<später||c:früher||u:eine halbe Million Jahre später>> entstand als das etwa 40 Kilometer entfernte Ries.
  - q: Warum fand Barringer den Meteoriten nicht?
    a: |
      Seine <<mehr als zwei Jahrzehnte dauernde||u:bis in 400 Meter Tiefe getriebene>> Suche blieb ohne Ergebnis, weil sich das Eisen beim Einschlag <<zum größten Teil in Dampf||c:zum größten Teil in grünes Glas>> verwandelt hatte. Der Krater ist noch immer im Besitz <<seiner Familie||c:des Staates Arizona>>.
- sources:
  - |
    Katharina die Große
    Sophie von Anhalt-Zerbst, 1729 in Stettin geboren, kam mit vierzehn Jahren nach Russland und nahm dort den Namen Katharina an. 1762 stürzte sie mithilfe der Garde ihren Mann Peter III., der wenige Tage später unter ungeklärten Umständen starb. Sie warb deutsche Siedler für die Wolga an, annektierte 1783 die Krim und wechselte Briefe mit Voltaire. Die Leibeigenschaft weitete sich in ihren 34 Regierungsjahren aus.
  - |
    Elisabeth von Russland
    Elisabeth, eine Tochter Peters des Großen, kam 1741 durch einen unblutigen Staatsstreich gegen den Säugling Iwan VI. an die Macht. Während ihrer zwanzigjährigen Herrschaft ließ sie kein Todesurteil vollstrecken. Sie gründete die Moskauer Universität und gab den Winterpalast in Auftrag, dessen Vollendung sie nicht erlebte. Im Siebenjährigen Krieg kämpfte Russland unter ihr gegen Preußen.
  - |
    Christina von Schweden
    Christina erbte 1632 als Kind den Thron ihres gefallenen Vaters Gustav Adolf und regierte ab 1644 selbst. Sie holte den Philosophen Descartes nach Stockholm, der dort nach wenigen Monaten starb. 1654 dankte sie zugunsten ihres Vetters ab, trat zum katholischen Glauben über und zog nach Rom. Bestattet ist sie im Petersdom.
  answers:
  - q: Wie kam Katharina die Große an die Macht?
    a: |
      Die <<aus Stettin||c:aus Zerbst>> gebürtige Katharina entmachtete 1762 mit Unterstützung <<der Garde||u:der Brüder Orlow>> <<ihren Ehemann Peter III.||c:den Säugling Iwan VI.>> und regierte danach 34 Jahre lang.
  - q: Ließ Katharina ihren Mann ermorden?
    a: |
      <<Das bleibt offen, denn die Umstände seines Todes sind nicht aufgeklärt.||u:Ja, Offiziere der Garde töteten ihn auf ihren ausdrücklichen Befehl.>> Peter III. starb <<nur einige Tage||c:erst einige Monate>> nach <<seinem Sturz||u:seinem Sturz in Ropscha>>.
  - q: Was tat Christina von Schweden nach ihrer Abdankung?
    a: |
      Nachdem sie die Krone 1654 ihrem <<Cousin||c:Sohn>> überlassen hatte, <<wurde sie katholisch||u:wurde sie unter dem Einfluss von Descartes katholisch>> und ließ sich in Rom nieder, wo sie <<im Petersdom||u:als eine von wenigen Frauen im Petersdom>> begraben liegt.
- sources:
  - |
    Insulin
    Frederick Banting und der Student Charles Best gewannen 1921 in Toronto einen Extrakt aus der Bauchspeicheldrüse von Hunden, der den Blutzucker senkte. Der Biochemiker James Collip reinigte ihn so weit, dass im Januar 1922 ein Vierzehnjähriger erfolgreich behandelt werden konnte. Den Nobelpreis erhielten 1923 Banting und der Institutsleiter Macleod. Banting teilte sein Preisgeld mit Best, Macleod das seine mit Collip.
  - |
    Cortison
    Edward Kendall isolierte in den 1930er Jahren mehrere Hormone der Nebennierenrinde; unabhängig von ihm gelang dies Tadeus Reichstein in der Schweiz. 1948 gab der Arzt Philip Hench eines davon an der Mayo-Klinik einer Rheumapatientin, die nach wenigen Tagen wieder gehen konnte. Schon 1950 bekamen alle drei den Nobelpreis. Bei längerer Einnahme hoher Dosen können die Knochen brüchig werden.
  - |
    Acetylsalicylsäure
    Im August 1897 stellte Felix Hoffmann in Elberfeld reine Acetylsalicylsäure her, die zwei Jahre später als Schmerzmittel auf den Markt kam. Sein Kollege Arthur Eichengrün erklärte 1949, die Arbeit sei nach seinen Anweisungen erfolgt, was der Hersteller bestreitet. Wie der Stoff wirkt, klärte erst 1971 der Brite John Vane auf, der dafür später ausgezeichnet wurde.
  answers:
  - q: Wer bekam den Nobelpreis für das Insulin?
    a: |
      Ausgezeichnet wurden <<1923||c:1950>> Frederick Banting und <<der Institutsleiter Macleod||c:der Student Charles Best>>, die ihr Preisgeld <<jeweils mit einem weiteren Beteiligten teilten||u:aus Ärger über die Entscheidung weitergaben>>.
  - q: Wie verlief die Cortisonbehandlung im Jahr 1948?
    a: |
      <<Philip Hench||c:Tadeus Reichstein>> verabreichte das Hormon an der Mayo-Klinik einer <<Frau mit Rheuma||u:29-jährigen Frau mit Rheuma>>, die schon einige <<Tage||c:Stunden>> später wieder laufen konnte.
  - q: Wer hat die Acetylsalicylsäure entwickelt?
    a: |
      In reiner Form gewann sie 1897 <<Felix Hoffmann in Elberfeld||u:Felix Hoffmann für seinen kranken Vater>>, <<nach der vom Hersteller bestrittenen Darstellung seines Kollegen Arthur Eichengrün allerdings auf dessen Anweisung||u:der dabei allerdings nur die Anweisungen seines Kollegen Arthur Eichengrün ausführte>>. Die Wirkweise entschlüsselte John Vane erst <<1971||c:1949>>.
- sources:
  - |
    Machu Picchu
    Die Inkastadt Machu Picchu liegt auf etwa 2430 Metern über dem Tal des Urubamba. Sie entstand im 15. Jahrhundert, nach vorherrschender Ansicht als Landsitz des Herrschers Pachacútec. Die wichtigsten Mauern sind ohne Mörtel gefügt. Einheimischen Bauern war der Ort bekannt, als Hiram Bingham ihn 1911 aufsuchte und berühmt machte. Die Universität Yale gab die von ihm ausgeführten Funde rund hundert Jahre später zurück.
  - |
    Tikal
    Tikal im Regenwald Guatemalas war eine der mächtigsten Städte der Maya und erlebte im 8. Jahrhundert einen Höhepunkt. Ihr größter Rivale war Calakmul. Da es weder Fluss noch Quelle in ausreichender Größe gab, sammelte man Regen in großen Becken. Um 900 wurde die Stadt aufgegeben; als Gründe werden Dürren, Kriege und ausgelaugte Böden diskutiert. Der höchste Tempel misst etwa 65 Meter.
  - |
    Chan Chan
    Chan Chan an der Nordküste Perus war die Hauptstadt des Chimú-Reichs und wurde aus Lehmziegeln erbaut. Um 1470 eroberten die Inka die Stadt und brachten ihre Goldschmiede nach Cusco. Starke Regenfälle in El-Niño-Jahren setzen den Mauern zu, weshalb die Stätte seit 1986 als gefährdetes Welterbe geführt wird. Teile sind heute überdacht.
  answers:
  - q: Wozu diente Machu Picchu?
    a: |
      <<Nach überwiegender Auffassung||u:Wie Inschriften beweisen,>> wurde die Anlage im <<15.||c:8.>> Jahrhundert als <<ländliche Residenz||u:Winterresidenz>> des Inkaherrschers Pachacútec hoch über dem Urubamba errichtet.
  - q: Warum wurde Tikal verlassen?
    a: |
      Weshalb die Bewohner <<eine der mächtigsten Mayastädte||u:die mächtigste aller Mayastädte>> um <<900||c:1470>> aufgaben, ist Gegenstand der Diskussion; in Betracht gezogen werden Trockenheit, kriegerische Konflikte und <<erschöpfte Böden||u:vergiftete Wasserbecken>>.
  - q: Wodurch ist Chan Chan gefährdet?
    a: |
      Die <<aus Lehmziegeln||c:aus mörtellos gefügtem Stein>> errichtete Hauptstadt der <<Chimú||c:Inka>> leidet unter <<den heftigen Niederschlägen in El-Niño-Jahren||u:heftigen Niederschlägen und Grabräubern>> und steht deswegen seit 1986 auf der Liste des bedrohten Welterbes.
- sources:
  - |
    Saxophon
    Der Belgier Adolphe Sax entwickelte das Saxophon um 1840 und ließ es 1846 in Paris patentieren. Obwohl es aus Messing besteht, zählt es zu den Holzblasinstrumenten, weil der Ton von einem Rohrblatt erzeugt wird. Zunächst verbreitete es sich in französischen Militärkapellen; Hector Berlioz lobte seinen Klang. Sax führte zahlreiche Prozesse gegen Konkurrenten und ging dreimal bankrott. Den Siegeszug im Jazz erlebte er nicht mehr.
  - |
    Klarinette
    Die Klarinette entstand um 1700 in Nürnberg, wo Johann Christoph Denner das Chalumeau weiterentwickelte. Ihr Name erinnert an die hohe Trompetenlage. Gebaut wird sie meist aus Grenadillholz. In Deutschland und Österreich ist ein anderes Griffsystem üblich als in den meisten übrigen Ländern. Mozart schrieb sein Klarinettenkonzert 1791 für den befreundeten Anton Stadler; die Originalhandschrift ist verloren.
  - |
    Bandoneon
    Das Bandoneon ist nach dem Krefelder Musikalienhändler Heinrich Band benannt, der es seit Mitte des 19. Jahrhunderts vertrieb. Hergestellt wurde es vor allem im sächsischen Carlsfeld. Bei den meisten Modellen erklingt auf Zug ein anderer Ton als auf Druck. Wer das erste Instrument nach Argentinien brachte, wo es zur Stimme des Tangos wurde, ist nicht bekannt.
  answers:
  - q: Warum ist das Saxophon ein Holzblasinstrument?
    a: |
      Das <<1846 in Paris||c:1840 in Nürnberg>> patentierte Instrument wird trotz seines Körpers aus <<Messing||c:Grenadill>> zu den Holzbläsern gerechnet, da sein Ton durch ein <<Rohrblatt||u:von der Klarinette übernommenes Blatt>> entsteht.
  - q: Wer hat die Klarinette erfunden?
    a: |
      Die Klarinette geht auf <<Johann Christoph Denner||c:Anton Stadler>> zurück, der sie etwa 1700 in Nürnberg <<aus dem Chalumeau||u:durch eine Überblasklappe aus dem Chalumeau||u:zusammen mit seinem Sohn aus dem Chalumeau>> entwickelte.
  - q: Wie kam das Bandoneon nach Argentinien?
    a: |
      <<Wer es als Erster dorthin mitnahm, weiß man nicht.||u:Ein deutscher Seemann nahm es als Erster dorthin mit.>> Gebaut wurde das spätere Tangoinstrument hauptsächlich in <<Carlsfeld in Sachsen||c:Krefeld am Rhein>>, und seinen Namen verdankt es dem <<Händler||u:Cellisten>> Heinrich Band.
- sources:
  - |
    Rhein
    Der Rhein ist rund 1230 Kilometer lang und entspringt im Kanton Graubünden. Ab 1817 wurde der Oberrhein nach Plänen Johann Gottfried Tullas begradigt, was den Lauf um etwa 80 Kilometer verkürzte und Ackerland schuf, flussabwärts aber die Hochwassergefahr erhöhte. 1986 vergiftete Löschwasser aus einem Chemielager bei Basel den Fluss. Seit den 1990er Jahren steigen wieder Lachse auf. Wasserreichster Nebenfluss ist die Aare.
  - |
    Elbe
    Die Elbe entspringt im tschechischen Riesengebirge und mündet nach knapp 1100 Kilometern bei Cuxhaven in die Nordsee. Ihr größter Nebenfluss, die Moldau, ist am Zusammenfluss länger als sie selbst. Auf deutschem Gebiet gibt es nur eine Staustufe, bei Geesthacht. Im August 2002 erreichte der Pegel in Dresden 9,40 Meter. An der Mittelelbe überlebte der Biber, als er fast überall in Deutschland ausgerottet war.
  - |
    Weser
    Die Weser entsteht in Hann. Münden aus Werra und Fulda und fließt über rund 450 Kilometer nach Bremerhaven. Bei Porta Westfalica tritt sie ins Tiefland ein. Abwässer des Kalibergbaus, die über die Werra zufließen, erhöhen ihren Salzgehalt. Der Unterlauf wurde ab 1887 unter Ludwig Franzius vertieft, damit Seeschiffe wieder Bremen erreichen konnten.
  answers:
  - q: Welche Folgen hatte die Rheinbegradigung?
    a: |
      Durch die 1817 nach Entwürfen von <<Tulla||c:Franzius>> begonnenen Arbeiten wurde der Fluss ungefähr 80 Kilometer kürzer und <<man gewann Ackerflächen||u:die Malaria verschwand>>, zugleich <<wuchs||c:sank>> jedoch weiter stromab das Risiko von Überschwemmungen.
  - q: Welcher ist der größte Nebenfluss der Elbe?
    a: |
      Der größte Zufluss der <<im Riesengebirge||u:auf fast 1400 Metern Höhe>> entspringenden Elbe ist die <<Moldau||c:Aare>>, die <<an ihrer Mündung||u:an ihrer Mündung bei Mělník>> sogar eine längere Strecke hinter sich hat als die Elbe selbst.
  - q: Warum ist die Weser salzig?
    a: |
      Der erhöhte Salzgehalt rührt von Abwässern aus dem <<Kaliabbau||u:hessischen und thüringischen Kaliabbau>> her, die über die <<Werra||c:Fulda>>, einen ihrer beiden in <<Hann. Münden||c:Porta Westfalica>> zusammentreffenden Quellflüsse, in die Weser gelangen.
- sources:
  - |
    Weiße Rose
    Die Münchner Widerstandsgruppe um die Medizinstudenten Hans Scholl und Alexander Schmorell verbreitete ab Juni 1942 sechs Flugblätter. Das letzte verfasste der Professor Kurt Huber. Am 18. Februar 1943 wurden Hans und Sophie Scholl beim Auslegen in der Universität von einem Hausmeister festgehalten und vier Tage später zusammen mit Christoph Probst hingerichtet. Britische Flugzeuge warfen den Text noch im selben Jahr über Deutschland ab.
  - |
    Georg Elser
    Der schwäbische Schreiner Georg Elser höhlte in etwa dreißig Nächten eine Säule im Münchner Bürgerbräukeller aus und versteckte darin eine Zeitbombe. Sie explodierte am 8. November 1939, dreizehn Minuten nachdem Hitler den Saal verlassen hatte, und tötete acht Menschen. Elser war kurz zuvor in Konstanz festgenommen worden. Lange galt er zu Unrecht als Werkzeug anderer. Im April 1945 wurde er in Dachau ermordet.
  - |
    Kreisauer Kreis
    Um Helmuth James von Moltke und Peter Yorck von Wartenburg sammelten sich ab 1940 Adlige, Sozialdemokraten und Geistliche, die eine Ordnung für die Zeit nach Hitler entwarfen. Drei größere Treffen fanden auf Moltkes Gut in Schlesien statt. Nach Moltkes Verhaftung im Januar 1944 schlossen sich einige Mitglieder der Gruppe um Stauffenberg an.
  answers:
  - q: Wer schrieb das letzte Flugblatt der Weißen Rose?
    a: |
      Das <<sechste||c:vierte>> und letzte Flugblatt stammt von <<Professor Kurt Huber||c:dem Studenten Hans Scholl>> und wurde noch 1943 <<aus britischen Flugzeugen||u:dank Moltkes Vermittlung von den Briten>> über Deutschland abgeworfen.
  - q: Warum scheiterte Elsers Attentat?
    a: |
      Der Anschlag verfehlte sein Ziel, weil Hitler den Bürgerbräukeller <<dreizehn||c:dreißig>> Minuten vor der Detonation <<bereits verlassen hatte||u:wegen Nebels vorzeitig verlassen hatte>>. Durch die in einer Säule verborgene Bombe starben acht <<Menschen||u:Menschen, darunter eine Kellnerin>>.
  - q: Was war der Kreisauer Kreis?
    a: |
      Es handelte sich um eine Gruppe aus Adligen, Sozialdemokraten und <<Geistlichen||u:Jesuiten>>, die seit 1940 um Moltke und Yorck von Wartenburg Pläne für die Zeit nach Hitler ausarbeitete und <<dreimal in größerer Runde||u:dreimal an Feiertagen>> in Schlesien tagte. <<Ein Teil der||c:Keiner der>> Beteiligten stieß später zu Stauffenberg.
- sources:
  - |
    Neptun (Planet)
    Neptun wurde am 23. September 1846 von Johann Gottfried Galle an der Berliner Sternwarte entdeckt. Urbain Le Verrier hatte seine Position aus Störungen der Uranusbahn berechnet und lag nur etwa ein Grad daneben. Ähnliche Rechnungen hatte der Engländer John Couch Adams angestellt. Für einen Umlauf braucht der Planet rund 165 Jahre. In seiner Atmosphäre wurden Winde von etwa 2000 Kilometern pro Stunde gemessen.
  - |
    Uranus (Planet)
    Der Musiker und Astronom Wilhelm Herschel fand Uranus im März 1781 von seinem Garten in Bath aus und hielt ihn zunächst für einen Kometen. Er wollte ihn nach König Georg III. benennen; durchgesetzt hat sich der Vorschlag Johann Elert Bodes. Die Achse des Planeten liegt fast in der Bahnebene, möglicherweise infolge eines Zusammenstoßes. Ein Umlauf dauert 84 Jahre.
  - |
    Pluto
    Clyde Tombaugh entdeckte Pluto 1930 am Lowell-Observatorium in Arizona beim Vergleich von Fotoplatten. Den Namen schlug ein elfjähriges Mädchen aus Oxford vor. 2006 stufte die Internationale Astronomische Union ihn zum Zwergplaneten herab, weil er seine Bahn nicht von anderen Körpern freigeräumt hat. Die Sonde New Horizons flog 2015 an ihm vorbei und fotografierte Berge aus Wassereis.
  answers:
  - q: Wie wurde Neptun entdeckt?
    a: |
      Johann Gottfried Galle fand den Planeten 1846 in <<Berlin||c:Bath||u:Berlin mit Hilfe eines Studenten>> nur ungefähr ein Grad von der Stelle entfernt, die <<Urbain Le Verrier||c:Johann Elert Bode>> aus Unregelmäßigkeiten in der Bahn des Uranus errechnet hatte.
  - q: Warum ist die Achse des Uranus so stark geneigt?
    a: |
      Dass die Achse beinahe in der Ebene seiner Bahn liegt, <<könnte auf eine Kollision zurückgehen||u:geht auf eine frühere Kollision zurück||u:könnte am Aufprall eines erdgroßen Körpers liegen>>. Für eine Runde um die Sonne benötigt der Planet <<84||c:165>> Jahre.
  - q: Warum ist Pluto kein Planet mehr?
    a: |
      Die Internationale Astronomische Union führt ihn seit <<2006||c:2015>> <<nur noch||u:nach einer Abstimmung in Prag>> als Zwergplaneten, da er <<seine Umlaufbahn nicht von anderen Objekten gesäubert hat||c:zu einem großen Teil aus Wassereis besteht>>.
- sources:
  - |
    Marathonlauf bei den Olympischen Spielen 1908
    Der Londoner Marathon führte von Schloss Windsor bis vor die königliche Loge im Stadion und maß 42,195 Kilometer; diese Länge wurde 1921 zur Norm. Der Italiener Dorando Pietri kam als Erster ins Stadion, brach aber fünfmal zusammen und wurde von Helfern über die Linie geführt. Nach einem Protest erklärte man den Amerikaner John Hayes zum Sieger. Königin Alexandra schenkte Pietri einen Pokal.
  - |
    Spyridon Louis
    Der Grieche Spyridon Louis gewann 1896 in Athen den ersten olympischen Marathon über etwa 40 Kilometer in knapp drei Stunden. Im Vorbereitungsrennen war er nur Fünfter geworden. Unterwegs soll er ein Glas Wein getrunken haben. Nach dem Sieg bestritt er keinen Wettkampf mehr und kehrte in sein Dorf Marousi zurück. Das Athener Olympiastadion ist nach ihm benannt.
  - |
    Abebe Bikila
    Abebe Bikila, Soldat der kaiserlichen Leibgarde Äthiopiens, gewann 1960 in Rom barfuß den Marathon. Vier Jahre später wiederholte er den Erfolg in Tokio, diesmal in Schuhen und nur rund sechs Wochen nach einer Blinddarmoperation. Beide Male lief er Weltbestzeit. Seit einem Autounfall im Jahr 1969 war er gelähmt; er starb 1973.
  answers:
  - q: Woher kommt die Marathondistanz von 42,195 Kilometern?
    a: |
      So lang war bei den Spielen <<1908 in London||c:1896 in Athen>> die Strecke, die <<von Schloss Windsor||u:auf Wunsch der Königin von Schloss Windsor>> bis zur königlichen Loge reichte, und <<1921||u:1921 vom Weltverband>> wurde dieses Maß als Standard festgelegt.
  - q: Wer gewann den olympischen Marathon 1908?
    a: |
      Der Sieg ging nach einem <<Einspruch||u:Einspruch der US-Mannschaft>> an <<den Amerikaner John Hayes||c:den Griechen Spyridon Louis>>. Der zuerst ins Stadion eingelaufene Dorando Pietri war <<fünfmal||c:zweimal>> gestürzt und nur mit fremder Hilfe ins Ziel gelangt.
  - q: Lief Abebe Bikila bei beiden Olympiasiegen barfuß?
    a: |
      Nein, ohne Schuhe trat der Äthiopier nur <<1960 in Rom||c:1964 in Tokio>> an<<, und bei beiden Siegen stellte er eine Weltbestzeit auf||u:, weil ihm keines der gestellten Paare richtig passte>>. Sein zweiter Erfolg gelang ihm etwa sechs Wochen nach <<einem Eingriff am Blinddarm||c:einem schweren Autounfall>>.
- sources:
  - |
    Kakao
    Der Kakaobaum stammt aus dem oberen Amazonasgebiet und gedeiht im Schatten höherer Bäume. Seine Blüten sitzen direkt am Stamm und werden von winzigen Mücken bestäubt. Den Azteken dienten die Bohnen auch als Zahlungsmittel. Das Aroma bildet sich erst durch mehrtägiges Gären und anschließendes Rösten. Heute kommt mehr als die Hälfte der Welternte aus Westafrika; größter Erzeuger ist die Elfenbeinküste.
  - |
    Vanille
    Die Gewürzvanille ist eine Kletterorchidee aus Mexiko. Außerhalb ihrer Heimat trug sie lange keine Früchte, weil die Bestäuber fehlten. 1841 fand der zwölfjährige Sklave Edmond Albius auf Réunion ein einfaches Verfahren, die Blüten von Hand zu bestäuben; er starb in Armut. Jede Blüte öffnet sich nur für wenige Stunden. Wichtigstes Anbauland ist Madagaskar. Das meiste Vanillin wird allerdings künstlich hergestellt.
  - |
    Muskatnuss
    Der Muskatbaum wuchs ursprünglich nur auf den Banda-Inseln. Um den Handel zu beherrschen, eroberte die niederländische Ostindien-Kompanie den Archipel 1621 und tötete oder vertrieb den größten Teil der Bevölkerung. Das Monopol zerbrach, nachdem Franzosen um 1770 Setzlinge nach Mauritius geschmuggelt hatten. Der rote Samenmantel kommt getrocknet als Macis in den Handel. In größeren Mengen ist die Nuss giftig.
  answers:
  - q: Wo wird der meiste Kakao angebaut?
    a: |
      Führender Produzent ist <<die Elfenbeinküste||c:Madagaskar||u:vor Ghana die Elfenbeinküste>>, und insgesamt liefert Westafrika über die Hälfte der weltweiten Ernte, obwohl der Baum ursprünglich <<am oberen Amazonas||c:in Mexiko>> zu Hause ist.
  - q: Wer entdeckte die Handbestäubung der Vanille?
    a: |
      Eine einfache Methode dafür fand 1841 auf <<Réunion||c:Mauritius>> der erst zwölf Jahre alte Sklave Edmond Albius, der <<sein Leben mittellos beschloss||u:zum Dank dafür freigelassen wurde>>. Nötig war sie, weil es außerhalb Mexikos <<an Bestäubern||u:an den passenden Bienen>> mangelte.
  - q: Wie endete das niederländische Muskatmonopol?
    a: |
      Die Niederländer verloren ihre Alleinstellung, nachdem <<Franzosen||u:Franzosen unter Pierre Poivre>> etwa <<1770||c:1621>> junge Pflanzen <<heimlich nach Mauritius gebracht||c:rechtmäßig für Mauritius erworben>> hatten.
- sources:
  - |
    Albrecht Dürer
    Albrecht Dürer, 1471 als Sohn eines aus Ungarn eingewanderten Goldschmieds in Nürnberg geboren, lernte bei Michael Wolgemut. Er war einer der ersten Künstler, die ihre Grafik regelmäßig mit einem Monogramm kennzeichneten. Der „Feldhase“ von 1502 befindet sich in der Wiener Albertina. Das Nashorn seines Holzschnitts von 1515 hat er nie gesehen; er arbeitete nach einem Brief und einer Skizze aus Lissabon.
  - |
    Lucas Cranach der Ältere
    Lucas Cranach aus Kronach wurde 1505 Hofmaler des sächsischen Kurfürsten in Wittenberg. Seine Werkstatt, deren Zeichen eine geflügelte Schlange war, lieferte Tausende Bilder. Daneben besaß er eine Apotheke und war mehrmals Bürgermeister. Er war Trauzeuge Martin Luthers, arbeitete aber auch für katholische Auftraggeber. Im Alter folgte er seinem gefangenen Landesherrn und starb 1553 in Weimar.
  - |
    Hans Holbein der Jüngere
    Der gebürtige Augsburger Hans Holbein wirkte zunächst in Basel und reiste 1526 mit einer Empfehlung des Erasmus erstmals nach England. Später wurde er Hofmaler Heinrichs VIII., für den er mögliche Bräute porträtierte. Sein Doppelbildnis „Die Gesandten“ zeigt im Vordergrund einen verzerrten Totenschädel. Er starb 1543 in London, möglicherweise an der Pest.
  answers:
  - q: Hat Dürer das Nashorn selbst gesehen, das er darstellte?
    a: |
      Nein, für den Holzschnitt aus dem Jahr <<1515||c:1502>> standen ihm ein Brief und eine Zeichnung zur Verfügung, die aus <<Lissabon||c:Ungarn>> stammten<<, nicht aber das Tier selbst||u:, wohin das Tier aus Indien gelangt war>>.
  - q: Was machte Cranach außer der Malerei?
    a: |
      Der <<Wittenberger Hofmaler||c:Hofmaler Heinrichs VIII.>> war Eigentümer einer <<Apotheke||u:Apotheke und einer Druckerei>> und bekleidete <<wiederholt||u:dank seiner Nähe zu Luther>> das Amt des Bürgermeisters.
  - q: Woran starb Hans Holbein der Jüngere?
    a: |
      Holbein, der aus <<Augsburg||c:Basel>> stammte und für Heinrich VIII. <<Heiratskandidatinnen||u:Anna von Kleve>> malte, starb 1543 in London, wobei die Pest <<als mögliche Ursache gilt||u:als Ursache gesichert ist>>.
- sources:
  - |
    Surtsey
    Die Insel Surtsey entstand ab November 1963 bei einem untermeerischen Ausbruch vor der Südküste Islands, den die Besatzung eines Fischkutters bemerkte. Als die Eruptionen 1967 endeten, war sie 2,7 Quadratkilometer groß; seither hat die Brandung etwa die Hälfte abgetragen. Betreten dürfen sie nur Forscher mit Genehmigung. Die erste höhere Pflanze war 1965 ein Meersenf. Seit Möwen dort brüten, nimmt der Bewuchs rasch zu.
  - |
    Heimaey
    Auf Heimaey, der einzigen dauerhaft bewohnten der Westmännerinseln, öffnete sich im Januar 1973 am Stadtrand eine Spalte. Weil die Fischereiflotte wegen eines Sturms im Hafen lag, konnten die rund 5000 Einwohner noch in der Nacht fortgebracht werden. Helfer kühlten die Lava monatelang mit Meerwasser, um die Hafeneinfahrt zu retten. Etwa 400 Häuser wurden zerstört.
  - |
    Ferdinandea
    Im Juli 1831 tauchte zwischen Sizilien und Pantelleria eine Vulkaninsel auf, die sogleich von Großbritannien, Frankreich und dem Königreich beider Sizilien beansprucht wurde. Da sie nur aus lockerem Auswurf bestand, hatten die Wellen sie binnen eines halben Jahres wieder abgetragen. Ihr Gipfel liegt heute wenige Meter unter dem Meeresspiegel und ist in Seekarten als Untiefe verzeichnet.
  answers:
  - q: Kann man Surtsey besuchen?
    a: |
      Die ab <<1963||c:1973>> entstandene Insel, <<die inzwischen rund die Hälfte ihrer Fläche verloren hat||u:die seit 2008 zum Weltnaturerbe der UNESCO gehört>>, ist <<ausschließlich Wissenschaftlern mit einer Erlaubnis||c:Wissenschaftlern und Touristen mit einer Erlaubnis>> zugänglich.
  - q: Wie wurden die Bewohner von Heimaey 1973 gerettet?
    a: |
      Die etwa <<5000||c:400>> Menschen konnten die Insel <<noch in derselben Nacht||u:binnen sechs Stunden>> verlassen, da die Fischerboote <<wegen eines Sturms||c:wegen der Lava>> nicht ausgelaufen waren.
  - q: Warum verschwand Ferdinandea wieder?
    a: |
      Die <<von drei Staaten beanspruchte||u:zuerst von den Briten betretene>> Insel war lediglich aus losem vulkanischem Material aufgebaut, sodass das Meer sie innerhalb von sechs <<Monaten||c:Jahren>> fortspülte. Ihre Spitze befindet sich jetzt <<knapp||u:acht Meter>> unter der Wasseroberfläche.
- sources:
  - |
    Konrad Duden
    Der Gymnasialdirektor Konrad Duden veröffentlichte 1880 in Leipzig sein „Vollständiges Orthographisches Wörterbuch“ mit etwa 27.000 Stichwörtern. Er leitete damals die Schule in Hersfeld und stützte sich vor allem auf die preußischen Regeln. Sein Grundsatz war, möglichst so zu schreiben, wie man spricht. Die Berliner Konferenz von 1901, an der er teilnahm, beschloss eine einheitliche Rechtschreibung. Duden starb 1911 bei Wiesbaden.
  - |
    Deutsches Wörterbuch
    Jacob und Wilhelm Grimm begannen ihr Wörterbuch 1838, nachdem sie als Professoren in Göttingen entlassen worden waren. Sie rechneten mit etwa zehn Jahren Arbeit. Wilhelm vollendete nur den Buchstaben D, Jacob starb 1863 über dem Artikel „Frucht“. Abgeschlossen wurde das Werk 1961 in Zusammenarbeit von Ost-Berlin und Göttingen. Es enthält rund 320.000 Stichwörter und verwendet weitgehend die Kleinschreibung.
  - |
    Johann Christoph Adelung
    Der aus Pommern stammende Johann Christoph Adelung gab von 1774 bis 1786 ein fünfteiliges Wörterbuch der hochdeutschen Mundart heraus. Als vorbildlich betrachtete er die Sprache der gebildeten Stände Obersachsens, was ihm Widerspruch eintrug. Goethe und Schiller schlugen bei ihm nach. Ab 1787 leitete er die kurfürstliche Bibliothek in Dresden, die er für das Publikum öffnete.
  answers:
  - q: Wie viele Wörter standen im ersten Duden?
    a: |
      Das 1880 in <<Leipzig||c:Hersfeld>> erschienene Wörterbuch verzeichnete <<ungefähr 27.000||c:ungefähr 320.000||u:auf 187 Seiten rund 27.000>> Einträge und richtete sich in erster Linie nach dem preußischen Regelwerk.
  - q: Haben die Brüder Grimm ihr Wörterbuch selbst beendet?
    a: |
      Nein, <<Jacob||c:Wilhelm>> Grimm kam bis zum Stichwort „Frucht“, und fertig wurde das <<ursprünglich auf etwa ein Jahrzehnt veranschlagte||u:ursprünglich auf sieben Bände veranschlagte>> Werk erst 1961. Begonnen hatten es die Brüder <<nach ihrer Entlassung||u:aus Geldnot nach ihrer Entlassung>> in Göttingen.
  - q: Welches Deutsch nahm sich Adelung zum Maßstab?
    a: |
      Adelung <<hielt die Sprache der Gebildeten in Obersachsen für mustergültig||c:hielt die Sprache der Gebildeten in Pommern für mustergültig>>, womit er <<auch auf Kritik||u:bei Goethe und Schiller auf Kritik>> stieß. Von 1787 an stand er der kurfürstlichen Bibliothek in <<Dresden||c:Leipzig>> vor.
- sources:
  - |
    Dodo
    Der flugunfähige Dodo lebte ausschließlich auf Mauritius und gehörte zu den Tauben. Niederländische Seeleute beschrieben ihn 1598; die letzte weithin anerkannte Sichtung stammt von 1662. Mehr als die Jagd schadeten ihm wahrscheinlich eingeschleppte Ratten, Schweine und Affen, die seine Bodennester plünderten. Alte Gemälde zeigen ihn wohl zu dick. Reste von Weichteilen sind nur an einem Kopf in Oxford erhalten.
  - |
    Riesenalk
    Der bis zu 85 Zentimeter große Riesenalk brütete auf wenigen flachen Inseln im Nordatlantik. Da er nicht fliegen konnte, wurde er massenhaft wegen seines Fleisches und seiner Daunen getötet. Je seltener er wurde, desto mehr zahlten Sammler für Bälge und Eier. Das letzte bekannte Paar erwürgten Fischer im Juni 1844 auf der isländischen Insel Eldey.
  - |
    Wandertaube
    Die nordamerikanische Wandertaube war mit geschätzt drei bis fünf Milliarden Tieren einer der häufigsten Vögel der Erde. Eisenbahn und Telegraf ermöglichten es Berufsjägern, die riesigen Brutkolonien schnell zu finden und das Fleisch in die Städte zu liefern. Hinzu kam die Rodung der Wälder. Das letzte Exemplar, ein Weibchen namens Martha, starb 1914 im Zoo von Cincinnati.
  answers:
  - q: Warum ist der Dodo ausgestorben?
    a: |
      Den größten Schaden richteten <<vermutlich||u:erwiesenermaßen>> <<nicht Jäger, sondern mitgebrachte Tiere||c:Jäger und weniger die mitgebrachten Tiere>> wie Ratten, Schweine und Affen an, die sich über die Nester <<am Boden||u:mit jeweils nur einem Ei>> hermachten.
  - q: Wann starb der Riesenalk aus?
    a: |
      Die letzten beiden bekannten Vögel wurden im Sommer <<1844||c:1914>> auf <<der Insel Eldey vor Island||c:der Insel Mauritius>> von Fischern <<erwürgt||u:im Auftrag eines Sammlers erwürgt>>.
  - q: Wie häufig war die Wandertaube?
    a: |
      Mit einem auf drei bis fünf <<Milliarden||c:Millionen>> geschätzten Bestand war sie <<eine der zahlreichsten Vogelarten||u:die zahlreichste Vogelart>> der Welt, bis ihr gewerbliche Jagd und <<Abholzung||u:eine Vogelseuche>> ein Ende bereiteten.
- sources:
  - |
    Ludwigseisenbahn
    Die Ludwigseisenbahn nahm am 7. Dezember 1835 auf sechs Kilometern zwischen Nürnberg und Fürth den Betrieb auf. Die Lokomotive „Adler“ kam in Einzelteilen aus Newcastle, ebenso stammte der Lokführer William Wilson aus England. Weil Kohle teuer war, wurden die meisten Züge anfangs von Pferden gezogen. Die Aktionäre erhielten im ersten Jahr 20 Prozent Dividende. 1922 wurde die Strecke stillgelegt.
  - |
    Leipzig-Dresdner Eisenbahn
    Die erste deutsche Fernbahn ging auf eine Denkschrift Friedrich Lists zurück und war im April 1839 auf ganzer Länge von etwa 116 Kilometern befahrbar. Bei Oberau durchquerte sie einen von Freiberger Bergleuten gebauten Tunnel. Den Eröffnungszug zogen englische Maschinen; die von Johann Andreas Schubert konstruierte „Saxonia“ durfte nur hinterherfahren. List selbst erhielt keinen Posten in der Gesellschaft.
  - |
    Semmeringbahn
    Die 1854 eröffnete Semmeringbahn zwischen Gloggnitz und Mürzzuschlag wurde von Carl von Ghega geplant. Auf 41 Kilometern hat sie vierzehn Tunnel und sechzehn Viadukte. Da es bei Baubeginn keine geeignete Lokomotive gab, schrieb man einen Wettbewerb aus. Bis zu 20.000 Menschen arbeiteten an der Strecke, viele starben an Cholera und Typhus. Seit 1998 ist sie Welterbe.
  answers:
  - q: Fuhr die Ludwigseisenbahn immer mit Dampf?
    a: |
      Nein, in der Anfangszeit wurde <<die Mehrzahl||c:nur ein kleiner Teil>> der Züge zwischen Nürnberg und Fürth mit Pferden bespannt, da <<Kohle viel Geld kostete||u:die Kohle teuer aus Sachsen kam>>. Die Dampflok <<„Adler“||c:„Saxonia“>> war zerlegt aus Newcastle geliefert worden.
  - q: Welche war die erste deutsche Fernbahn?
    a: |
      Das war die rund <<116||c:41>> Kilometer lange Verbindung von Leipzig nach Dresden, die <<Friedrich List||u:der Ökonom Friedrich List>> angeregt hatte und die <<seit dem Frühjahr 1839||u:nach drei Jahren Bauzeit>> durchgehend in Betrieb war.
  - q: Wer plante die Semmeringbahn?
    a: |
      Entworfen hat die Strecke von Gloggnitz nach Mürzzuschlag <<Carl von Ghega||c:Johann Andreas Schubert||u:der Venezianer Carl von Ghega>>, dessen 1854 eröffnete Trasse durch <<vierzehn Tunnel und über sechzehn Viadukte||c:sechzehn Tunnel und über vierzehn Viadukte>> führt.
- sources:
  - |
    Marlene Dietrich
    Die Berlinerin Marlene Dietrich wollte zunächst Geigerin werden. Mit der Rolle der Lola Lola in „Der blaue Engel“ wurde sie 1930 berühmt und folgte dem Regisseur Josef von Sternberg nach Hollywood. Angebote der Nationalsozialisten lehnte sie ab; 1939 wurde sie US-Bürgerin und sang im Krieg vor amerikanischen Soldaten. Ihre letzten Jahre verbrachte sie zurückgezogen in Paris. Begraben ist sie in Berlin.
  - |
    Hedy Lamarr
    Die Wienerin Hedy Lamarr verließ 1937 ihren Mann, einen Waffenfabrikanten, und wurde in Hollywood zum Star. Mit dem Komponisten George Antheil erhielt sie 1942 ein Patent auf eine Funksteuerung für Torpedos, die ständig die Frequenz wechselte. Die Marine setzte sie im Krieg nicht ein. Manche Autoren sehen darin die Grundlage heutiger Funknetze, Technikhistoriker verweisen dagegen auf ältere Arbeiten.
  - |
    Luise Rainer
    Die in Düsseldorf geborene Luise Rainer spielte bei Max Reinhardt, bevor sie 1935 in die USA ging. Sie gewann in zwei aufeinanderfolgenden Jahren den Oscar als beste Hauptdarstellerin, was vor ihr niemandem gelungen war. Unzufrieden mit ihren Rollen, überwarf sie sich mit dem Studio und verließ Hollywood 1938. Sie starb 2014 mit 104 Jahren in London.
  answers:
  - q: Mit welchem Film wurde Marlene Dietrich berühmt?
    a: |
      Den Ruhm brachte ihr 1930 die Figur der Lola Lola in <<„Der blaue Engel“||u:der Romanverfilmung „Der blaue Engel“>>, woraufhin die gebürtige <<Berlinerin||c:Wienerin>> dem Regisseur <<Josef von Sternberg||c:Max Reinhardt>> nach Hollywood folgte.
  - q: Was hat Hedy Lamarr erfunden?
    a: |
      Gemeinsam mit <<dem Komponisten George Antheil||c:ihrem Mann, einem Waffenfabrikanten,>> ließ sie sich 1942 eine Torpedosteuerung per Funk patentieren, die laufend <<die Frequenz änderte||u:zwischen 88 Frequenzen sprang>> und <<nach Ansicht mancher Autoren||u:ohne jeden Zweifel>> den heutigen Funknetzen zugrunde liegt.
  - q: Warum verließ Luise Rainer Hollywood?
    a: |
      Die <<zweifache||c:dreifache>> Oscarpreisträgerin kehrte Hollywood <<1938||c:1935>> den Rücken, nachdem sie sich aus Unmut über <<ihre Rollen||u:ihre Rollen und ihre Gage>> mit dem Studio zerstritten hatte.
