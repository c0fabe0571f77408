- sources:
  - |
    Im September 1991 entdeckte ein Ehepaar aus Nürnberg am Tisenjoch in den Ötztaler Alpen eine Gletschermumie. Der Mann hatte vor etwa 5300 Jahren gelebt und war rund 45 Jahre alt geworden. Eine Vermessung ergab, dass die Fundstelle knapp auf italienischem Gebiet liegt. Seit 1998 wird „Ötzi“ in Bozen ausgestellt; zuvor war er in Innsbruck untersucht worden.
  - |
    Erst 2001 fiel auf Röntgenbildern eine Pfeilspitze in der linken Schulter auf. Sie hatte eine Arterie verletzt, sodass der Mann wahrscheinlich verblutete. Wer auf ihn schoss und warum, ist unbekannt. Sein wertvolles Kupferbeil blieb bei ihm liegen.
  - |
    Der Tollund-Mann wurde 1950 in einem dänischen Moor gefunden. Er starb im 4. Jahrhundert v. Chr. durch Erhängen; die Lederschlinge lag noch um seinen Hals. Seine letzte Mahlzeit war ein Gerstenbrei.
  answers:
  - q: Wie starb Ötzi?
    a: |
      Er ist wohl <<nach einem Pfeilschuss in die Schulter verblutet||c:mit einer Lederschlinge erhängt worden>>. <<Täter und Motiv kennt man nicht.||u:Der Schütze stand etwa 30 Meter entfernt.>>
  - q: Auf wessen Gebiet wurde Ötzi gefunden?
    a: |
      Laut Vermessung <<knapp||u:genau 92 Meter weit>> in Italien. Zu sehen ist die Mumie seit 1998 in <<Bozen||c:Innsbruck>><<||u:, in einer eigens gebauten Kühlzelle>>.
  - q: Wann wurde die Pfeilspitze entdeckt?
    a: |
      <<Zehn||c:Sieben>> Jahre nach dem Fund, und zwar auf Röntgenaufnahmen.<<||u: Bis dahin war man von einem Tod durch Erfrieren ausgegangen.>>
- sources:
  - |
    Alexander von Humboldt bereiste von 1799 bis 1804 mit dem Botaniker Aimé Bonpland Amerika. Die Kosten bestritt er aus seinem Erbe. Die beiden befuhren den Orinoco und bestätigten, dass der Casiquiare ihn mit dem Flusssystem des Amazonas verbindet. 1802 versuchten sie den Chimborazo zu besteigen, mussten aber vor einer Spalte umkehren. Sein Alterswerk „Kosmos“ blieb unvollendet.
  - |
    Wilhelm von Humboldt, zwei Jahre älter als sein Bruder, reformierte ab 1809 das preußische Bildungswesen und betrieb die Gründung der Berliner Universität. Als Gesandter nahm er am Wiener Kongress teil. Nach seinem Ausscheiden aus dem Staatsdienst widmete er sich in Tegel der Sprachforschung, unter anderem dem Baskischen und der Kawi-Sprache Javas. Er starb 1835, Alexander überlebte ihn um 24 Jahre.
  answers:
  - q: Erreichte Humboldt den Gipfel des Chimborazo?
    a: |
      Nein, 1802 zwang ihn <<eine Spalte||u:die Höhenkrankheit>> zur Umkehr.<<||u: Dennoch stellte er einen Höhenrekord auf.>>
  - q: Wer finanzierte die Amerikareise?
    a: |
      <<Humboldt selbst, mit geerbtem Geld||c:Der preußische Staat, aus dem Bildungsetat>>. Begleitet wurde er auf der fünfjährigen Reise von <<dem Botaniker||u:seinem Jugendfreund, dem Botaniker>> Bonpland.
  - q: Welcher Bruder steht hinter der Berliner Universität?
    a: |
      Das war Wilhelm, der <<ältere||c:jüngere>> der beiden. Er <<erneuerte ab 1809 Preußens Bildungswesen||u:verfocht die Einheit von Forschung und Lehre>> und erforschte später Sprachen.
- sources:
  - |
    Eine Handballmannschaft besteht aus sechs Feldspielern und einem Torwart. Gespielt wird zweimal 30 Minuten auf einem Feld von 40 mal 20 Metern. Mit dem Ball in der Hand sind höchstens drei Schritte erlaubt. Die dritte Zeitstrafe gegen denselben Spieler führt zur Disqualifikation. Seit 2016 darf der Torwart durch einen siebten Feldspieler ersetzt werden, der kein Leibchen mehr tragen muss.
  - |
    Die deutschen Männer wurden 1938, 1978 und 2007 Hallenweltmeister. Das Finale von 2007 gewannen sie in Köln mit 29:24 gegen Polen. Trainer Heiner Brand hatte 1978 beim Sieg über die Sowjetunion noch selbst gespielt.
  - |
    Feldhandball wurde mit elf Spielern auf Fußballplätzen ausgetragen und war nur 1936 olympisch. Die letzte Weltmeisterschaft fand 1966 statt. Danach verdrängte die Hallenvariante das Spiel fast vollständig.
  answers:
  - q: Gegen wen gewann Deutschland das WM-Finale 2007?
    a: |
      Gegen <<Polen||c:die Sowjetunion>>, mit fünf Toren Vorsprung<< in Köln||u: vor 19.000 Zuschauern>>.
  - q: Was ist das Besondere an Heiner Brand?
    a: |
      Er wurde <<1978 als Spieler und 2007 als Trainer||c:1966 als Spieler und 1978 als Trainer>> Weltmeister.<<||u: Das war vor ihm niemandem gelungen.>>
  - q: Warum verschwand der Feldhandball?
    a: |
      Er wurde vom Hallenspiel verdrängt<<||u:, das nicht vom Wetter abhängt>>. Eine WM gab es zuletzt 1966, bei Olympia war er <<ein einziges Mal||u:auf Wunsch Hitlers>> vertreten.
- sources:
  - |
    Bei einem Schlaganfall wird ein Teil des Gehirns nicht mehr ausreichend durchblutet. In etwa 80 Prozent der Fälle ist ein Gefäß verschlossen, seltener liegt eine Blutung vor. Warnzeichen sind ein hängender Mundwinkel, die Lähmung eines Arms und verwaschene Sprache. Wichtigster Risikofaktor ist Bluthochdruck. Bei Verdacht ist sofort der Notruf 112 zu wählen.
  - |
    Ein Gerinnsel lässt sich in der Regel bis viereinhalb Stunden nach Symptombeginn medikamentös auflösen. Zuvor muss eine Blutung per Bildgebung ausgeschlossen werden. Große Gerinnsel können mit einem Katheter entfernt werden, bei ausgewählten Patienten noch nach bis zu 24 Stunden.
  - |
    Bei einer transitorischen ischämischen Attacke bilden sich die Ausfälle von selbst zurück, oft binnen Minuten. Sie gilt trotzdem als Notfall, weil in den folgenden Tagen das Risiko eines Schlaganfalls erhöht ist.
  answers:
  - q: Wie lange kann man ein Gerinnsel behandeln?
    a: |
      Mit Medikamenten üblicherweise bis zu <<viereinhalb||c:24>> Stunden nach den ersten Anzeichen. Per Katheter geht es bei <<bestimmten||c:allen>> Patienten bis zu einem Tag lang<<||u:, allerdings nur in Universitätskliniken>>.
  - q: Die Symptome sind wieder weg. Muss ich trotzdem handeln?
    a: |
      Ja, auch eine vorübergehende Attacke ist ein Notfall, denn in den Tagen danach <<droht eher ein Schlaganfall||u:erleidet jeder Zehnte einen Schlaganfall>>. Wählen Sie die 112<<||u: und essen oder trinken Sie nichts>>.
  - q: Was ist die häufigste Ursache eines Schlaganfalls?
    a: |
      In rund vier von fünf Fällen <<ein verstopftes Gefäß||c:eine Hirnblutung>>. Unter den Risikofaktoren steht hoher Blutdruck an erster Stelle<<||u:, gefolgt vom Rauchen>>.
- sources:
  - |
    Am Abend des 9. November 1989 verlas Günter Schabowski vor der Presse eine neue Reiseregelung der DDR. Auf Nachfrage erklärte er, sie gelte nach seiner Kenntnis sofort, obwohl sie erst am nächsten Morgen bekannt gegeben werden sollte. Tausende zogen zu den Übergängen. Gegen 23.30 Uhr ließ Oberstleutnant Harald Jäger an der Bornholmer Straße ohne Befehl die Kontrollen einstellen.
  - |
    In Leipzig hatten am 9. Oktober rund 70.000 Menschen demonstriert, ohne dass die Sicherheitskräfte eingriffen. Neun Tage später wurde Erich Honecker von Egon Krenz abgelöst.
  - |
    Die einzige freie Volkskammerwahl gewann am 18. März 1990 die Allianz für Deutschland. Ministerpräsident wurde Lothar de Maizière. Am 1. Juli trat die Währungsunion in Kraft, am 3. Oktober folgte der Beitritt zur Bundesrepublik.
  answers:
  - q: Wer öffnete den Übergang Bornholmer Straße?
    a: |
      Harald Jäger beendete dort gegen halb zwölf nachts die Kontrollen, <<ohne dazu angewiesen zu sein||c:auf Befehl von Egon Krenz>>.<<||u: Er fürchtete um das Leben seiner Leute.>>
  - q: Worin bestand Schabowskis Irrtum?
    a: |
      Er nannte die Reiseregelung sofort gültig, dabei sollte sie erst am Folgetag veröffentlicht werden.<<||u: Bei der Beratung darüber hatte er gefehlt.>> Daraufhin strömten <<Tausende||u:rund 20.000 Menschen>> zur Grenze.
  - q: Wann verlor Honecker sein Amt?
    a: |
      Am <<18.||c:9.>> Oktober 1989<<||u:, offiziell aus gesundheitlichen Gründen>>. Sein Nachfolger wurde <<Egon Krenz||c:Lothar de Maizière>>.
- sources:
  - |
    Namibia ist seit dem 21. März 1990 unabhängig; zuvor stand es jahrzehntelang unter südafrikanischer Verwaltung. Von 1884 bis 1915 war es deutsche Kolonie. Einzige Amtssprache ist Englisch, obwohl nur wenige es als Muttersprache sprechen. Am weitesten verbreitet ist Oshiwambo. Die Hafenstadt Walvis Bay übergab Südafrika erst 1994.
  - |
    Die Namib zieht sich über rund 2000 Kilometer an der Atlantikküste entlang. Der kalte Benguelastrom verhindert, dass sich Regenwolken bilden, sorgt aber häufig für Nebel. Einige Käfer lassen ihn an ihrem Körper kondensieren und trinken die Tropfen. Die Welwitschie, die nur zwei Blätter ausbildet, kann über tausend Jahre alt werden.
  - |
    Die Kalahari liegt größtenteils in Botswana. Weil dort mehr Regen fällt als in einer echten Wüste, ist sie weithin mit Gras und Dornbüschen bewachsen.
  answers:
  - q: Warum ist die Namib so trocken?
    a: |
      Wegen des <<kalten||c:warmen>> Benguelastroms entstehen keine Regenwolken. Feuchtigkeit bringt dafür der <<häufige||u:an 200 Tagen im Jahr auftretende>> Nebel, den <<manche Käfer||u:alle Wüstentiere>> zum Trinken nutzen.
  - q: Welche Amtssprache hat Namibia?
    a: |
      <<Allein Englisch||c:Englisch und Deutsch>><<||u:, das als politisch neutral gewählt wurde>>. Die größte Verbreitung hat jedoch Oshiwambo.
  - q: Gehörte Walvis Bay von Anfang an zum unabhängigen Namibia?
    a: |
      Nein, die Stadt kam erst <<vier||c:zehn>> Jahre nach der Unabhängigkeit hinzu. Bis dahin <<blieb sie bei Südafrika||u:diente sie als Marinestützpunkt>>.
- sources:
  - |
    Das Urheberrecht entsteht in Deutschland mit der Schöpfung des Werks; eine Anmeldung ist nicht erforderlich. Es erlischt 70 Jahre nach dem Tod des Urhebers, bei mehreren Miturhebern nach dem Tod des längstlebenden. Das Recht ist vererblich, zu Lebzeiten aber nicht übertragbar. Anderen können lediglich Nutzungsrechte eingeräumt werden. Bloße Ideen sind nicht geschützt.
  - |
    Ein Patent wird auf Antrag für technische Erfindungen erteilt, die neu und gewerblich anwendbar sind und auf erfinderischer Tätigkeit beruhen. Es gilt höchstens 20 Jahre ab Anmeldung, sofern die Jahresgebühren gezahlt werden. Das Gebrauchsmuster wird ohne inhaltliche Prüfung eingetragen und läuft bis zu zehn Jahre.
  - |
    Eine eingetragene Marke ist zunächst zehn Jahre geschützt und lässt sich beliebig oft verlängern. Wird sie fünf Jahre lang nicht benutzt, kann sie auf Antrag gelöscht werden.
  answers:
  - q: Muss ich mein Urheberrecht anmelden?
    a: |
      Nein, es entsteht von selbst mit dem Werk<<||u:, auch ein Copyright-Vermerk ist unnötig>>. Der Schutz endet 70 Jahre nach <<Ihrem Tod||c:der Veröffentlichung>>.
  - q: Was unterscheidet Patent und Gebrauchsmuster?
    a: |
      Ein Patent hält bis zu <<20||c:70>> Jahre, ein Gebrauchsmuster maximal zehn. Letzteres wird inhaltlich nicht geprüft<<||u: und ist deshalb deutlich billiger>>.
  - q: Kann eine Marke verfallen?
    a: |
      Ja, nach <<fünf||c:zehn>> Jahren ohne Nutzung <<ist eine Löschung auf Antrag möglich||c:wird sie automatisch gelöscht>>. Ansonsten lässt sie sich immer wieder verlängern<<||u:, jeweils gegen 750 Euro Gebühr>>.
- sources:
  - |
    „Die Dreigroschenoper“ von Bertolt Brecht und Kurt Weill hatte am 31. August 1928 im Berliner Theater am Schiffbauerdamm Premiere. Vorlage war John Gays „Beggar's Opera“ von 1728, die Elisabeth Hauptmann übersetzt hatte. Die Moritat von Mackie Messer wurde erst kurz vor der Uraufführung eingefügt. Gegen die Verfilmung durch G. W. Pabst klagten beide Autoren; Brecht verlor, Weill gewann.
  - |
    Brecht verließ Deutschland am Tag nach dem Reichstagsbrand und lebte in Dänemark, Schweden, Finnland und ab 1941 in den USA. „Mutter Courage“ wurde 1941 in Zürich mit Therese Giehse uraufgeführt. 1949 gründete er mit Helene Weigel in Ost-Berlin das Berliner Ensemble.
  - |
    Weill ging 1935 nach New York und schrieb dort Musicals für den Broadway. Verheiratet war er mit der Sängerin Lotte Lenya.
  answers:
  - q: Worauf basiert die Dreigroschenoper?
    a: |
      Auf der 200 Jahre älteren „Beggar's Opera“ von John Gay<<||u:, einer Satire auf Händels Opern>>. Die Übersetzung besorgte <<Elisabeth Hauptmann||c:Helene Weigel>>.
  - q: War die Moritat von Anfang an Teil des Stücks?
    a: |
      Nein, sie kam erst knapp vor der Premiere hinzu<<||u:, weil der Hauptdarsteller einen größeren Auftritt verlangte>>. Diese fand Ende August 1928 in <<Berlin||c:Zürich>> statt.
  - q: Wie ging der Prozess um den Film aus?
    a: |
      <<Weill hatte mit seiner Klage Erfolg, Brecht nicht.||c:Brecht hatte mit seiner Klage Erfolg, Weill nicht.>> <<Die Gründe nennt der Text nicht.||u:Brecht hatte das Drehbuch nicht geliefert.>>
- sources:
  - |
    Der Europäische Aal laicht nach heutigem Wissen in der Sargassosee; beobachtet wurde die Paarung in freier Natur noch nie. Der Däne Johannes Schmidt grenzte das Gebiet in den 1920er Jahren ein, indem er nach immer kleineren Larven fischte. Die Larven treiben bis zu drei Jahre lang nach Europa, wo sie als Glasaale in die Flüsse aufsteigen.
  - |
    Die Zahl der ankommenden Glasaale ist seit 1980 um mehr als 90 Prozent gesunken. Als mögliche Ursachen gelten Fischerei, Wasserkraftturbinen, Parasiten und veränderte Meeresströmungen. Die Ausfuhr aus der EU ist seit 2010 verboten. Aalfarmen sind auf Wildfänge angewiesen.
  - |
    Der Atlantische Lachs wandert in umgekehrter Richtung: Er wächst im Meer heran und kehrt zum Laichen in seinen Geburtsfluss zurück, den er am Geruch erkennt.
  answers:
  - q: Wo pflanzen sich Aale fort?
    a: |
      Nach derzeitigem Stand in der Sargassosee<<||u:, wo sie anschließend sterben>>. <<Gesehen hat das dort bislang niemand.||c:Johannes Schmidt hat die Paarung dort beobachtet.>>
  - q: Warum gibt es immer weniger Aale?
    a: |
      <<Infrage kommen||u:Nachweislich schuld sind>> Fang, Turbinen, Parasiten und geänderte Strömungen. Seit <<1980||c:2010>> ist die Zahl der Glasaale um über 90 Prozent zurückgegangen.
  - q: Entlastet Aal aus Farmen die Wildbestände?
    a: |
      Auch die Farmen brauchen wild gefangene Tiere<<||u:, weil die Larven in Gefangenschaft nicht fressen>>. <<Eine Bewertung dazu enthalten die Passagen nicht.||u:Umweltverbände raten daher ganz vom Verzehr ab.>>
- sources:
  - |
    Bei der Bürgermeisterwahl in Sankt Veltin hat die parteilose Tierärztin Miriam Aschauer die Stichwahl mit 53,8 Prozent gewonnen. Amtsinhaber Gernot Pichlmayr, der die Gemeinde zwölf Jahre geführt hatte, kam auf 46,2 Prozent. Im ersten Durchgang war er mit 44 zu 37 Prozent noch vorn gelegen. Die Beteiligung stieg von 61 auf 66 Prozent.
  - |
    Aschauer kündigte an, das geplante Chaletdorf am Ortsrand noch einmal prüfen zu lassen und die Nachmittagsbetreuung auszubauen. Im Gemeinderat hat sie keine eigene Mehrheit. Die Angelobung ist für den 12. Jänner vorgesehen. Pichlmayr ließ offen, ob er sein Mandat behält.
  - |
    Im benachbarten Veltinberg wurde Bürgermeister Alois Rauter ohne Gegenkandidaten mit 88 Prozent bestätigt. Dort gingen nur 48 Prozent der Berechtigten zur Wahl, so wenige wie nie zuvor.
  answers:
  - q: Wer hat in Sankt Veltin gewonnen?
    a: |
      Miriam Aschauer siegte mit <<53,8||c:66>> Prozent, <<obwohl sie in der ersten Runde zurücklag||u:weil viele das Chaletdorf ablehnen>>.
  - q: Was hat die neue Bürgermeisterin vor?
    a: |
      Sie will das Chaletdorf <<erneut überprüfen lassen||u:endgültig stoppen>> und mehr Betreuung am Nachmittag anbieten. Eine eigene Ratsmehrheit <<fehlt ihr||c:hat sie>> dafür.
  - q: Zieht sich Pichlmayr zurück?
    a: |
      <<Ob er sein Mandat behält, hat er nicht gesagt.||c:Ja, er hat den Verzicht auf sein Mandat erklärt.>> Er stand zwölf Jahre an der Spitze der Gemeinde<<||u: und gratulierte noch am Wahlabend>>.
- sources:
  - |
    Carl Benz meldete am 29. Januar 1886 in Mannheim seinen dreirädrigen Motorwagen zum Patent an. Käufer fanden sich zunächst kaum. Im August 1888 fuhr seine Frau Bertha ohne sein Wissen mit den beiden Söhnen gut hundert Kilometer nach Pforzheim. Den Treibstoff Ligroin kaufte sie in einer Apotheke in Wiesloch; eine verstopfte Leitung reinigte sie mit einer Hutnadel.
  - |
    Gottlieb Daimler und Wilhelm Maybach bauten in Cannstatt 1885 ein motorisiertes Zweirad und 1886 eine vierrädrige Motorkutsche. Daimler starb 1900. Die Unternehmen von Daimler und Benz schlossen sich 1926 zusammen.
  - |
    Rudolf Diesel entwickelte seinen Motor ab 1893 in Augsburg; 1897 lief er zuverlässig. Wegen seines Gewichts kam er anfangs nur ortsfest und auf Schiffen zum Einsatz. Diesel verschwand 1913 auf einer Überfahrt nach England.
  answers:
  - q: Was ist über Bertha Benz' Fahrt bekannt?
    a: |
      Sie fuhr 1888 heimlich mit ihren zwei Söhnen nach <<Pforzheim||c:Cannstatt>><<||u:, um ihre Mutter zu besuchen>>. Unterwegs besorgte sie in einer Wieslocher Apotheke Kraftstoff<< namens Ligroin||u:, was diese zur ersten Tankstelle der Welt machte>>.
  - q: Worin unterschieden sich die Wagen von Benz und Daimler?
    a: |
      Benz' Fahrzeug hatte <<drei Räder, Daimlers Kutsche vier||c:vier Räder, Daimlers Kutsche drei>>. <<Ihre Firmen fusionierten 1926.||u:Begegnet sind sich die beiden nie.>>
  - q: Warum fuhr der Dieselmotor anfangs nicht in Autos?
    a: |
      Er war zu <<schwer||u:laut und zu teuer>> und wurde daher stationär und auf Schiffen genutzt. Verlässlich arbeitete er ab <<1897||c:1893>>.
- sources:
  - |
    Eine totale Sonnenfinsternis entsteht, wenn der Neumond die Sonne vollständig verdeckt. Der Kernschatten ist auf der Erde meist weniger als 300 Kilometer breit, und die Totalität dauert höchstens etwa siebeneinhalb Minuten. Weil die Mondbahn um rund fünf Grad geneigt ist, kommt es nicht bei jedem Neumond dazu. Steht der Mond in Erdferne, bleibt ein Ring der Sonne sichtbar.
  - |
    In Deutschland war zuletzt am 11. August 1999 eine totale Finsternis zu erleben, vielerorts allerdings hinter Wolken. Die nächste folgt am 3. September 2081.
  - |
    Bei einer Mondfinsternis wandert der Vollmond durch den Erdschatten. Sie ist überall zu sehen, wo der Mond über dem Horizont steht. Er erscheint dabei kupferrot, weil die Erdatmosphäre langwelliges Licht in den Schatten lenkt. Ein Augenschutz ist nicht nötig.
  answers:
  - q: Warum gibt es nicht jeden Monat eine Sonnenfinsternis?
    a: |
      Das liegt an der Neigung der Mondbahn um etwa <<fünf||c:siebeneinhalb>> Grad.<<||u: Im Schnitt kommt es weltweit nur alle 18 Monate zu einer totalen Finsternis.>>
  - q: Wann ist die nächste totale Sonnenfinsternis in Deutschland?
    a: |
      Am <<3. September||c:11. August>> 2081<<||u:, am besten zu sehen am Bodensee>>. Die letzte von 1999 war <<an vielen Orten||u:in Stuttgart>> von Wolken verdeckt.
  - q: Weshalb wird der Mond bei einer Finsternis rot?
    a: |
      Die Lufthülle der Erde leitet <<langwelliges||c:kurzwelliges>> Licht in den Schatten. <<Zuschauen kann man ohne Schutzbrille.||u:Nach Vulkanausbrüchen fällt die Farbe dunkler aus.>>
- sources:
  - |
    Die gesetzliche Krankenversicherung für Arbeiter wurde 1883 unter Reichskanzler Bismarck beschlossen. Die Beiträge trugen zu zwei Dritteln die Arbeiter und zu einem Drittel die Arbeitgeber. 1884 folgte die Unfallversicherung, die allein die Unternehmer finanzierten. Bismarck hoffte, die Arbeiter der Sozialdemokratie zu entfremden, deren Stimmenanteil jedoch weiter wuchs.
  - |
    Die Invaliditäts- und Altersversicherung von 1889 sah eine Rente ab dem 70. Lebensjahr vor. 1916 wurde die Grenze auf 65 gesenkt. Mit der Reform von 1957 wurden die Renten an die Lohnentwicklung gekoppelt.
  - |
    Eine Arbeitslosenversicherung gibt es in Deutschland seit 1927. Über die Höhe ihrer Beiträge zerbrach 1930 die Regierung von Hermann Müller. Als jüngster Zweig kam 1995 die Pflegeversicherung hinzu, zu deren Finanzierung fast alle Länder den Buß- und Bettag als Feiertag strichen.
  answers:
  - q: Was bezweckte Bismarck mit den Sozialversicherungen?
    a: |
      Er wollte die Arbeiterschaft von den Sozialdemokraten lösen<<||u:, die er zugleich per Gesetz verfolgen ließ>>. Die Partei <<legte trotzdem weiter zu||c:verlor daraufhin an Stimmen>>.
  - q: Ab welchem Alter gab es ursprünglich Rente?
    a: |
      Zunächst ab <<70||c:65>><<||u:, was nur die wenigsten Arbeiter erlebten>>. Herabgesetzt wurde die Grenze <<1916||u:auf Druck der Gewerkschaften>>.
  - q: Welcher Zweig ist der jüngste?
    a: |
      Die <<Pflegeversicherung||c:Arbeitslosenversicherung>> von 1995. Für sie entfiel <<fast überall||u:überall außer in Sachsen>> der Buß- und Bettag als Feiertag.
- sources:
  - |
    Die Kartoffel stammt aus den Anden und gelangte im 16. Jahrhundert über Spanien nach Europa, wo sie zunächst als Zierpflanze gehalten wurde. Friedrich II. ordnete 1756 in Preußen ihren Anbau an. Dass er Felder zum Schein bewachen ließ, um die Bauern neugierig zu machen, ist eine unbelegte Anekdote.
  - |
    In Irland vernichtete die Kraut- und Knollenfäule ab 1845 mehrere Ernten. Etwa eine Million Menschen starben, mindestens ebenso viele wanderten aus. Getreide wurde währenddessen weiter nach England ausgeführt.
  - |
    Grüne Stellen und Keime enthalten Solanin, das Übelkeit auslösen kann und beim Kochen nicht zerstört wird. Kartoffeln sollten deshalb dunkel und kühl lagern. Die Süßkartoffel ist mit ihnen nur entfernt verwandt: Sie zählt zu den Windengewächsen, die Kartoffel zu den Nachtschattengewächsen.
  answers:
  - q: Ließ Friedrich II. Kartoffelfelder bewachen?
    a: |
      <<Dafür gibt es keinen Beleg.||c:Ja, das ist gut dokumentiert.>> Fest steht, dass er 1756 den Anbau befahl<<||u:, um Hungersnöten vorzubeugen>>.
  - q: Kann man grüne Kartoffeln nach dem Kochen essen?
    a: |
      Das Solanin in den grünen Stellen <<übersteht das Kochen||c:zerfällt beim Kochen>>. Es kann <<Übelkeit||u:Übelkeit und Atemlähmung>> hervorrufen<<||u:, besonders bei Kindern>>.
  - q: Welche Folgen hatte die Kartoffelfäule in Irland?
    a: |
      Rund eine Million Menschen kamen ums Leben, und wenigstens genauso viele <<verließen das Land||u:gingen in die USA>>. Der Getreideexport nach England <<lief dennoch weiter||c:wurde deshalb gestoppt>>.
- sources:
  - |
    Die Sorben sind ein westslawisches Volk in der Lausitz und eine von vier anerkannten nationalen Minderheiten Deutschlands. Ihre Zahl wird auf 60.000 geschätzt. Obersorbisch wird um Bautzen in Sachsen gesprochen und steht dem Tschechischen nahe, Niedersorbisch um Cottbus in Brandenburg ähnelt eher dem Polnischen und ist stärker gefährdet. Der Dachverband Domowina wurde 1912 gegründet und 1937 verboten.
  - |
    Beim Osterreiten verkünden katholische Männer zu Pferd die Auferstehung in der Nachbargemeinde. Zur Vogelhochzeit am 25. Januar stellen Kinder Teller ans Fenster und finden darauf Gebäck.
  - |
    Die dänische Minderheit in Schleswig-Holstein umfasst etwa 50.000 Menschen und unterhält eigene Schulen. Ihre Partei, der SSW, ist von der Fünfprozenthürde befreit. Grundlage ihrer Rechte sind die Bonn-Kopenhagener Erklärungen von 1955.
  answers:
  - q: Wie unterscheiden sich die beiden sorbischen Sprachen?
    a: |
      Obersorbisch ist dem <<Tschechischen näher, Niedersorbisch dem Polnischen||c:Polnischen näher, Niedersorbisch dem Tschechischen>>. Stärker bedroht ist das Niedersorbische<< im Raum Cottbus||u:, vor allem durch den Braunkohleabbau>>.
  - q: Wie viele Sorben gibt es?
    a: |
      Schätzungsweise <<60.000||c:50.000>><<||u:, zwei Drittel davon in Sachsen>>. Sie sind als nationale Minderheit anerkannt.
  - q: Was ist die Vogelhochzeit?
    a: |
      Ein Brauch am 25. Januar, bei dem Kinder auf hinausgestellten Tellern <<Backwerk vorfinden||u:Elstern aus Teig vorfinden>>.<<||u: Damit bedanken sich die Vögel für die Winterfütterung.>>
- sources:
  - |
    Der Große Aletschgletscher im Wallis ist mit etwa 20 Kilometern der längste Gletscher der Alpen. Am Konkordiaplatz, wo mehrere Firnströme zusammenfliessen, ist das Eis rund 800 Meter dick. Seit 1870 hat sich die Zunge um mehr als drei Kilometer zurückgezogen. Die Konkordiahütte, einst 50 Meter über dem Eis erbaut, ist heute nur über lange Treppen zu erreichen.
  - |
    Die Schweizer Gletscher verloren 2022 etwa sechs Prozent ihres Volumens, 2023 weitere vier. 2022 folgte auf einen schneearmen Winter ein heisser Sommer; zudem verdunkelte Saharastaub die Oberfläche und beschleunigte die Schmelze.
  - |
    Die Pasterze am Grossglockner ist mit rund acht Kilometern der längste Gletscher Österreichs. Eine 1963 gebaute Standseilbahn endete ursprünglich am Eisrand. Inzwischen liegt zwischen Talstation und Gletscher ein längerer Fussmarsch.
  answers:
  - q: Warum schmolzen die Gletscher 2022 so stark?
    a: |
      Wenig Schnee im Winter, ein heisser Sommer und <<Staub aus der Sahara||u:Russ von Waldbränden>> kamen zusammen. Die Schweiz büsste so rund <<sechs||c:vier>> Prozent ihres Eisvolumens ein<<||u:, mehr als je zuvor>>.
  - q: Wie lang ist der Aletschgletscher?
    a: |
      Er misst ungefähr <<20||c:acht>> Kilometer und ist damit der längste der Alpen. <<Seit 1870 ist er über drei Kilometer kürzer geworden.||u:Bis 2100 wird er fast vollständig verschwunden sein.>>
  - q: Wie kommt man zur Konkordiahütte?
    a: |
      Über <<lange Treppen||u:Treppen mit über 500 Stufen>>. Beim Bau lag sie <<50||c:800>> Meter oberhalb des Eises.
- sources:
  - |
    Martin Luther wurde im April 1521 auf dem Reichstag zu Worms verhört und verweigerte den Widerruf. Auf der Rückreise ließ ihn Kurfürst Friedrich der Weise zum Schein entführen und auf die Wartburg bringen. Als „Junker Jörg“ übersetzte er dort in elf Wochen das Neue Testament aus dem Griechischen. Es erschien im September 1522, die vollständige Bibel 1534.
  - |
    Deutsche Bibeln gab es schon vorher. Johannes Mentelin druckte 1466 in Straßburg die erste; sie folgte Wort für Wort der lateinischen Vulgata und war schwer verständlich.
  - |
    In Zürich setzte Huldrych Zwingli ab 1523 die Reformation durch. Beim Marburger Religionsgespräch von 1529 einigte er sich mit Luther in 14 von 15 Punkten, nicht aber über das Abendmahl. Er fiel 1531 in der Schlacht bei Kappel.
  answers:
  - q: War Luthers Bibel die erste auf Deutsch?
    a: |
      Nein, Mentelin druckte schon <<1466||c:1522>> eine in Straßburg. Sie hielt sich eng an den <<lateinischen||c:griechischen>> Text<< und war mühsam zu lesen||u: und wurde von der Kirche verboten>>.
  - q: Was tat Luther auf der Wartburg?
    a: |
      Unter dem Namen Junker Jörg übertrug er in elf Wochen <<das Neue Testament||c:die gesamte Bibel>><<||u: und legte so den Grund für das Hochdeutsche>>.
  - q: Worüber stritten Luther und Zwingli?
    a: |
      Über das Abendmahl<<||u:, das Zwingli rein symbolisch verstand>>. In den übrigen 14 Punkten wurden sie sich 1529 <<in Marburg||u:auf Drängen des Landgrafen>> einig.
- sources:
  - |
    In einer Lithium-Ionen-Zelle wandern beim Laden Lithium-Ionen von der Kathode zur Anode, die meist aus Graphit besteht. Sony brachte 1991 den ersten solchen Akku auf den Markt. Hitze und langes Lagern bei voller Ladung beschleunigen die Alterung. Ein Memory-Effekt spielt praktisch keine Rolle.
  - |
    Zellen mit Lithiumeisenphosphat (LFP) kommen ohne Kobalt und Nickel aus. Sie überstehen mehr Ladezyklen als Nickel-Mangan-Kobalt-Zellen (NMC) und geraten weniger leicht in Brand, speichern aber pro Kilogramm weniger Energie. Bei Frost lässt ihre Leistung deutlich nach.
  - |
    Natrium-Ionen-Akkus benötigen kein Lithium und vertragen Kälte gut. Ihre Energiedichte liegt bislang unter der von LFP-Zellen. Fachleute halten es für möglich, dass sie bei großen Stückzahlen billiger werden, und sehen ihr Einsatzgebiet vor allem in ortsfesten Speichern.
  answers:
  - q: Welche Vorteile hat LFP gegenüber NMC?
    a: |
      LFP-Zellen halten mehr Zyklen durch und sind <<weniger brandgefährdet||u:rund ein Drittel günstiger>>. Dafür ist ihre Energiedichte <<geringer||c:höher>>.
  - q: Sind Natrium-Akkus billiger?
    a: |
      <<In Massenfertigung könnten sie es werden.||u:Ja, sie kosten schon heute deutlich weniger.>> Sie kommen ohne Lithium aus und <<sind unempfindlich gegen Kälte||c:versagen bei Kälte schnell>>.
  - q: Wie schone ich meinen Akku?
    a: |
      Meiden Sie Hitze und lagern Sie ihn nicht lange voll geladen<<||u:; ideal sind 20 bis 80 Prozent>>. Um den Memory-Effekt müssen Sie sich <<kaum||u:dank der Ladeelektronik nicht>> kümmern.
- sources:
  - |
    Carsharing Flitzerei: Preise

    | Klasse | je Stunde | je km | Tagespreis |
    |---|---|---|---|
    | Mini | 2,50 € | 0,25 € | 28 € |
    | Kombi | 3,50 € | 0,30 € | 39 € |
    | Transporter | 5,00 € | 0,40 € | 55 € |

    Kraftstoff ist enthalten. Kilometer werden auch beim Tagespreis berechnet. Transporter gibt es ab 23 Jahren, alle anderen Klassen ab 18. Verspätete Rückgabe kostet 25 €.
  answers:
  - q: Was kostet ein Kombi für vier Stunden und 50 km?
    a: |
      Zusammen <<29||c:22,50>> €, <<Sprit inbegriffen||u:Vollkasko inbegriffen>>. <<n:Soll ich noch eine andere Klasse durchrechnen?>>
  - q: Ich bin 21 und ziehe um. Kann ich den Transporter nehmen?
    a: |
      Leider nein, den gibt es erst ab 23<<||u:, weil die Versicherung es so verlangt>>. Den Kombi dürfen Sie fahren, für <<39||c:55>> € am Tag plus Kilometer. <<n:Viel Erfolg beim Umzug!>>
  - q: Was passiert, wenn ich zu spät zurückkomme?
    a: |
      Dann werden <<25||c:28>> € fällig<<||u:, sofern es mehr als 15 Minuten sind>>.
- sources:
  - |
    Bedienungsanleitung Luftentfeuchter Trockenbach TE 20

    Das Gerät eignet sich für Räume bis 40 m² und Temperaturen von 5 bis 32 °C. Lassen Sie es nach dem Transport vier Stunden aufrecht stehen. Ist der 3-Liter-Tank voll, schaltet es ab, und die rote Leuchte blinkt. Reinigen Sie den Filter alle zwei Wochen mit lauwarmem Wasser. Fehler E1: Feuchtesensor defekt, Kundendienst rufen. Fehler E2: Raum zu kalt.
  answers:
  - q: Die rote Lampe blinkt, und das Gerät ist aus.
    a: |
      <<n:Keine Sorge.>> Das zeigt <<einen vollen Wassertank||c:einen defekten Sensor>> an.<<||u: Nach dem Leeren läuft das Gerät von selbst wieder an.>>
  - q: Kann ich es nach dem Transport gleich einschalten?
    a: |
      Nein, es soll erst <<vier||c:zwei>> Stunden aufrecht stehen<<||u:, damit sich das Kältemittel setzt>>.
  - q: Was bedeutet E2?
    a: |
      Im Raum ist es zu <<kalt||c:feucht>>. Ausgelegt ist das Gerät für 5 bis 32 Grad<<||u:, darunter vereist der Verdampfer>>. <<n:Melden Sie sich gern, falls noch etwas unklar ist.>>
- sources:
  - |
    Förderprogramm „Grünes Dach“ der Stadt Eschenfurt

    Bezuschusst werden 40 % der Kosten, höchstens 6.000 € je Grundstück. Die begrünte Fläche muss mindestens 15 m² groß sein. Antragsberechtigt sind Eigentümer sowie Mieter mit deren Zustimmung. Die Arbeiten dürfen erst nach dem Bewilligungsbescheid beginnen und müssen binnen zwölf Monaten abgeschlossen sein. Eigenleistungen sind nicht förderfähig. Die Begrünung ist zehn Jahre zu erhalten.
  answers:
  - q: Mein Gründach kostet 20.000 €. Wie viel gibt die Stadt dazu?
    a: |
      Sie können <<6.000||c:8.000>> € erhalten.<<||u: Ausgezahlt wird nach Vorlage der Schlussrechnung.>> <<n:Ein schönes Vorhaben!>>
  - q: Darf ich schon anfangen?
    a: |
      Erst wenn <<der Bescheid vorliegt||c:der Antrag abgeschickt ist>><<||u:, was etwa sechs Wochen dauert>>. Für die Arbeiten haben Sie ein Jahr Zeit.
  - q: Kann ich als Mieterin einen Antrag stellen?
    a: |
      Ja, <<mit Einverständnis des Eigentümers||c:auch ohne den Eigentümer>>. Nötig sind wenigstens 15 Quadratmeter Grünfläche<<||u: mit acht Zentimetern Substrat>>. <<n:Soll ich die übrigen Bedingungen auflisten?>>
- sources:
  - |
    Lieferbedingungen Möbelhaus Eichgrund

    Pakete kosten 5,90 € Versand und sind ab 75 € Bestellwert frei. Speditionsware liefern wir für 49 € bis zur Bordsteinkante, für 89 € bis in die Wohnung. Die Montage kostet zusätzlich 12 % des Warenwerts. Auf Inseln liefern wir nur Pakete. Die Spedition vereinbart den Termin telefonisch. Maßanfertigungen sind vom Widerruf ausgeschlossen.
  answers:
  - q: Was kosten Lieferung in die Wohnung und Aufbau bei einem Schrank für 1.000 €?
    a: |
      Insgesamt <<209||c:169>> € zusätzlich zum Kaufpreis<<||u:, die Verpackung nehmen wir wieder mit>>. Den Termin stimmt die Spedition <<am Telefon||c:per E-Mail>> mit Ihnen ab.
  - q: Liefern Sie ein Sofa per Spedition nach Föhr?
    a: |
      <<n:Da muss ich Sie leider enttäuschen.>> Inseln beliefern wir <<ausschließlich mit Paketen||c:nur gegen 89 € Aufpreis>><<||u:, da die Fährkosten zu hoch sind>>.
  - q: Kann ich einen Tisch nach Maß widerrufen?
    a: |
      <<Nein, für Maßanfertigungen gilt kein Widerruf.||c:Ja, das geht wie bei jeder anderen Ware.>><<||u: Bis zum Produktionsstart sind aber Änderungen möglich.>> <<n:Ich berate Sie gern vor der Bestellung.>>
- chat:
  - system: Du nimmst Reservierungen für das Gasthaus Zur Alten Fähre an.
  - user: Einen Tisch für sechs am Samstag um 19 Uhr, gern auf der Terrasse.
  - call: |
      book_table {"day": "saturday", "time": "19:00", "guests": 6, "preferred_area": "terrace"}
    result: |
      {"confirmed": true, "code": "F-418", "time": "19:00", "guests": 6, "area": "indoor", "terrace_available": false, "hold_minutes": 15, "deposit_required": false}
  answers:
  - a: |
      Ihr Tisch für sechs ist am Samstag um 19 Uhr reserviert, <<allerdings im Innenraum||c:wie gewünscht auf der Terrasse>><<||u: direkt am Fenster>>. <<n:Wir freuen uns auf Sie!>>
  - q: Samstag 19 Uhr, sechs Personen, am liebsten draußen. Muss ich anzahlen?
    a: |
      <<Eine Anzahlung ist nicht nötig.||c:Ja, 15 € pro Person.>> Die Terrasse ist <<nicht verfügbar||u:für eine Hochzeit vergeben>>, daher habe ich drinnen gebucht.
  - q: Bitte Samstag um 19 Uhr für sechs, möglichst Terrasse. Wir kommen vielleicht etwas später.
    a: |
      Ich habe drinnen unter F-418 reserviert<<||u: und Ihre Verspätung vermerkt>>. Der Tisch wird bis <<19:15||c:19:30>> Uhr freigehalten. <<n:Bis Samstag!>>
- chat:
  - system: Du hilfst Kunden der Fahrradwerkstatt Speichenreich.
  - user: Ist mein Rad fertig? Auftrag 9057.
  - call: |
      get_repair {"ticket": "9057"}
    result: |
      {"status": "awaiting_customer_approval", "completed": [{"job": "Kette ersetzt", "eur": 38}, {"job": "Schaltung eingestellt", "eur": 17}], "proposed": [{"job": "Bremsscheibe hinten ersetzen", "eur": 45}], "mechanic": "Jonte", "ready_date": null}
  answers:
  - a: |
      <<Noch nicht, die Werkstatt wartet auf Ihre Freigabe.||c:Ja, es steht zur Abholung bereit.>> Vorgeschlagen ist eine neue Bremsscheibe hinten für 45 €<<||u:, weil die alte verzogen ist>>. <<n:Sind Sie damit einverstanden?>>
  - q: Was kostet Auftrag 9057 bisher?
    a: |
      Kette und Schaltung machen zusammen <<55||c:83>> €. Mit der vorgeschlagenen Bremsscheibe wären es 100 €<<||u:, zahlbar bar oder mit Karte>>.
  - q: Wann kann ich das Rad aus Auftrag 9057 holen?
    a: |
      <<Ein Termin ist noch nicht eingetragen.||u:Voraussichtlich morgen ab 16 Uhr.>> Offen ist Ihre Zustimmung zum Tausch der <<hinteren||c:vorderen>> Bremsscheibe. <<n:Danke für Ihre Geduld.>>
