- sources:
  - |
    Der Nord-Ostsee-Kanal verbindet die Elbmündung bei Brunsbüttel mit der Kieler Förde und ist rund 98 Kilometer lang. Den Grundstein legte Kaiser Wilhelm I. im Juni 1887; eröffnet wurde die Wasserstraße 1895 von seinem Enkel Wilhelm II. Bis 1948 hieß sie Kaiser-Wilhelm-Kanal. Zeitweise waren bis zu 8900 Arbeiter auf der Baustelle beschäftigt.
  - |
    Schon 1784 war der Eiderkanal in Betrieb gegangen, der von Kiel zur Eider bei Rendsburg führte. Er besaß sechs Schleusen und erwies sich im 19. Jahrhundert als zu klein für die neuen Dampfschiffe. Einige seiner Schleusen stehen heute unter Denkmalschutz.
  - |
    Der Elbe-Lübeck-Kanal wurde 1900 eingeweiht. Auf etwa 62 Kilometern verläuft er zwischen Lauenburg und Lübeck und folgt streckenweise dem mittelalterlichen Stecknitzkanal, auf dem vor allem Lüneburger Salz befördert wurde.
  answers:
  - q: Wer hat den Nord-Ostsee-Kanal eröffnet?
    a: |
      Die Eröffnung nahm <<Wilhelm II. im Jahr 1895||c:Wilhelm I. im Jahr 1887>> vor. Die Wasserstraße trug damals <<noch den Namen Kaiser-Wilhelm-Kanal||u:maßgeblich zum Aufschwung der Kieler Werften bei>>.
  - q: Gab es einen Vorläufer des Nord-Ostsee-Kanals?
    a: |
      Ja, seit 1784 führte der Eiderkanal von Kiel in die Gegend von Rendsburg<<||u:, gebaut auf Geheiß des dänischen Königs>>. Später genügte er nicht mehr, <<weil Dampfer mehr Platz brauchten||u:weil er immer wieder versandete>>.
  - q: Welcher ist länger, der Nord-Ostsee-Kanal oder der Elbe-Lübeck-Kanal?
    a: |
      Der Nord-Ostsee-Kanal: Mit etwa 98 Kilometern übertrifft er den anderen um rund <<36||c:62>> Kilometer. <<Zudem ist er fünf Jahre älter.||u:Zudem ist er deutlich tiefer.>>
- sources:
  - |
    Alexander Fleming bemerkte im September 1928 am Londoner St Mary's Hospital, dass ein Schimmelpilz auf einer Kulturplatte das Wachstum von Staphylokokken hemmte. Den Wirkstoff nannte er Penicillin. Seine Veröffentlichung von 1929 fand zunächst wenig Beachtung, und es gelang ihm nicht, die Substanz in reiner Form zu gewinnen.
  - |
    In Oxford griffen Howard Florey und Ernst Chain die Arbeiten Ende der 1930er Jahre wieder auf. 1941 behandelten sie einen Polizisten, dessen Zustand sich rasch besserte; er starb jedoch, nachdem der Vorrat aufgebraucht war. Fleming, Florey und Chain erhielten 1945 gemeinsam den Nobelpreis.
  - |
    Gerhard Domagk beschrieb 1935 die antibakterielle Wirkung des Farbstoffs Prontosil, eines Sulfonamids. Der Nobelpreis wurde ihm 1939 zuerkannt, die Urkunde konnte er aber erst 1947 entgegennehmen.
  answers:
  - q: Wie wurde das Penicillin entdeckt?
    a: |
      Fleming fiel 1928 in <<London||c:Oxford>> auf, dass Schimmel <<Staphylokokken am Wachsen hinderte||c:Staphylokokken schneller wachsen ließ>>.<<||u: Die Platte hatte er über die Sommerferien stehen lassen.>>
  - q: Was wurde aus dem Patienten, der 1941 Penicillin bekam?
    a: |
      Dem <<Polizisten||u:43-jährigen Polizisten>> ging es zunächst schnell besser. Er überlebte dennoch nicht, <<nachdem das Mittel ausgegangen war||u:da auch seine Nieren versagt hatten>>.
  - q: Warum erhielt Domagk seine Urkunde erst so spät?
    a: |
      <<Einen Grund nennen die Texte nicht.||u:Das NS-Regime verbot ihm die Annahme.>> Zwischen Zuerkennung und Übergabe lagen <<acht||c:zwölf>> Jahre.
- sources:
  - |
    Der Bodensee hat eine Fläche von 536 Quadratkilometern und ist an seiner tiefsten Stelle 251 Meter tief. Er besteht aus dem Obersee und dem viel kleineren Untersee, die bei Konstanz durch den Seerhein verbunden sind. Wichtigster Zufluss ist der Alpenrhein. Vollständig zugefroren war der See zuletzt im Winter 1963.
  - |
    Die Bodensee-Wasserversorgung entnimmt bei Sipplingen Wasser aus rund 60 Metern Tiefe und beliefert damit etwa vier Millionen Menschen in Baden-Württemberg. Der Zweckverband wurde 1954 gegründet; vier Jahre später floss das erste Wasser.
  - |
    Der Genfersee liegt auf der Grenze zwischen der Schweiz und Frankreich. Er bedeckt 580 Quadratkilometer, erreicht 310 Meter Tiefe und wird von der Rhone durchflossen. An seinem Nordufer erstrecken sich die Weinterrassen des Lavaux, die seit 2007 zum Welterbe gehören.
  answers:
  - q: Wie tief ist der Bodensee?
    a: |
      Er ist bis zu <<251||c:310>> Meter tief<< und damit flacher als der Genfersee||u: und damit der tiefste See Deutschlands>>.
  - q: Welche Rolle spielt der Bodensee für die Wasserversorgung?
    a: |
      Laut Text beziehen ungefähr vier Millionen Menschen in Baden-Württemberg Wasser aus dem See, das <<in etwa 60 Metern Tiefe gefördert||u:mit Ozon und Sandfiltern gereinigt>> wird. Geliefert wird seit <<1958||c:1954>>.
  - q: Wann war der Bodensee zuletzt ganz zugefroren?
    a: |
      Das war im Winter 1963<<||u:, als Tausende zu Fuß ans andere Ufer gingen>>. <<Seither hat sich keine geschlossene Eisdecke mehr gebildet.||u:Wegen des Klimawandels wird es dazu nicht mehr kommen.>>
- sources:
  - |
    Im Endspiel der Fußball-Weltmeisterschaft 1954 traf die Bundesrepublik am 4. Juli im Berner Wankdorfstadion auf Ungarn. Nach acht Minuten führten die Ungarn durch Puskás und Czibor mit 2:0. Max Morlock verkürzte, Helmut Rahn glich aus und erzielte in der 84. Minute auch das 3:2. In der Vorrunde hatte die Mannschaft von Sepp Herberger gegen denselben Gegner noch 3:8 verloren.
  - |
    Den zweiten Titel gewann die deutsche Elf 1974 in München mit einem 2:1 gegen die Niederlande. Johan Neeskens hatte früh einen Elfmeter verwandelt, ehe Paul Breitner, ebenfalls per Strafstoß, und Gerd Müller die Partie noch vor der Pause drehten. Trainer war Helmut Schön, Kapitän Franz Beckenbauer. In der ersten Finalrunde hatte es in Hamburg ein 0:1 gegen die DDR gegeben.
  answers:
  - q: Wer schoss 1954 das Siegtor?
    a: |
      <<Helmut Rahn||c:Max Morlock>> traf in der 84. Minute <<zum entscheidenden 3:2||u:mit links von der Strafraumgrenze>>.
  - q: Was haben die Endspiele von 1954 und 1974 gemeinsam?
    a: |
      Beide Male gewann die deutsche Mannschaft, obwohl sie <<früh in Rückstand geraten||u:als klarer Außenseiter angetreten>> war. Außerdem hatte sie zuvor im Turnier jeweils <<schon eine Niederlage kassiert||c:alle ihre Spiele gewonnen>>.
  - q: Wie fielen die Tore im Finale 1974?
    a: |
      Auf den Elfmeter von Neeskens folgten ein Strafstoßtor von <<Breitner und ein Treffer von Müller||c:Müller und ein Treffer von Breitner>>. Das Ergebnis stand damit <<schon zur Halbzeit fest||c:erst nach der Pause fest>>.<<||u: Für Müller war es das letzte Länderspiel.>>
- sources:
  - |
    Die regelmäßige Verjährungsfrist beträgt nach § 195 BGB drei Jahre. Sie beginnt mit dem Schluss des Jahres, in dem der Anspruch entstanden ist und der Gläubiger von den maßgeblichen Umständen und der Person des Schuldners erfahren hat oder ohne grobe Fahrlässigkeit hätte erfahren müssen. Rechtskräftig festgestellte Ansprüche verjähren erst in 30 Jahren.
  - |
    Eine Klage oder die Zustellung eines gerichtlichen Mahnbescheids hemmt die Verjährung. Eine private Mahnung genügt dafür nicht. Erkennt der Schuldner die Forderung an, etwa durch eine Abschlagszahlung, so beginnt die Frist von Neuem.
  - |
    Ersatzansprüche des Vermieters wegen Verschlechterung der Mietsache verjähren in sechs Monaten. Die Frist läuft ab dem Zeitpunkt, zu dem er die Sache zurückerhält. Auf das rechtliche Ende des Mietverhältnisses kommt es dabei nicht an.
  answers:
  - q: Kann ich die Verjährung mit einem Mahnschreiben aufhalten?
    a: |
      <<Nein, ein eigenes Schreiben reicht nicht aus.||c:Ja, sofern Sie es per Einschreiben schicken.>> Gehemmt wird die Frist durch eine Klage oder einen <<zugestellten gerichtlichen Mahnbescheid||u:Antrag bei einer anerkannten Gütestelle>>.
  - q: Wie lange kann der Vermieter Schäden an der Wohnung geltend machen?
    a: |
      Dafür hat er <<ein halbes Jahr||c:drei Jahre>> Zeit, gerechnet ab <<Rückgabe der Wohnung||c:Ende des Mietvertrags>>.<<||u: Die kurze Frist soll Beweisprobleme vermeiden.>>
  - q: Was bewirkt eine Teilzahlung des Schuldners?
    a: |
      Eine Abschlagszahlung kann ein Anerkenntnis sein, <<sodass die Verjährung wieder von vorn läuft||c:ändert am Lauf der Verjährung aber nichts>>. Die Regelfrist liegt bei drei Jahren<<||u:, und zwar seit der Schuldrechtsreform 2002>>.
- sources:
  - |
    „Buddenbrooks. Verfall einer Familie“ erschien 1901 in zwei Bänden bei S. Fischer. Thomas Mann schildert darin über vier Generationen den Niedergang einer Kaufmannsfamilie. Der Verleger hatte zunächst verlangt, das Manuskript um die Hälfte zu kürzen, was der Autor ablehnte. Der Erfolg stellte sich erst mit der einbändigen Ausgabe von 1903 ein. Als Mann 1929 den Nobelpreis erhielt, verwies die Begründung ausdrücklich auf diesen Roman.
  - |
    Heinrich Mann, der ältere Bruder, veröffentlichte 1905 „Professor Unrat“. Das Buch diente als Vorlage für den Film „Der blaue Engel“ von 1930 mit Marlene Dietrich. Sein Roman „Der Untertan“ war 1914 abgeschlossen, kam aber erst 1918 regulär in den Buchhandel. Während des Ersten Weltkriegs zerstritten sich die Brüder; 1922 kam es zur Aussöhnung.
  answers:
  - q: Waren die Buddenbrooks sofort ein Erfolg?
    a: |
      Nein, der Durchbruch kam erst <<1903||c:1929>> mit einer Ausgabe in einem Band. Die Erstausgabe war <<zwei Jahre zuvor zweibändig erschienen||u:den meisten Lesern schlicht zu teuer gewesen>>.
  - q: Auf welchem Buch beruht „Der blaue Engel“?
    a: |
      Der Film geht auf <<Heinrich||c:Thomas>> Manns „Professor Unrat“ zurück und entstand <<mit Marlene Dietrich||u:unter Josef von Sternberg>>.
  - q: Wie war das Verhältnis der Brüder Mann?
    a: |
      Im Ersten Weltkrieg kam es zum Bruch<<||u:, weil Thomas den Krieg befürwortete>>. 1922 <<versöhnten sich die beiden wieder||u:führte eine Erkrankung Heinrichs sie wieder zusammen>>.
- sources:
  - |
    Mauersegler verbringen fast ihr ganzes Leben in der Luft. Schwedische Forscher wiesen mit winzigen Datenloggern nach, dass einzelne Tiere zehn Monate lang nicht landen. Vermutlich schlafen die Vögel auch im Flug; direkt gemessen wurde das bei dieser Art bisher nicht. In Mitteleuropa treffen sie um Anfang Mai ein und ziehen bereits Anfang August wieder nach Afrika.
  - |
    Trotz der ähnlichen Gestalt sind Schwalben mit den Seglern nicht näher verwandt. Die Mehlschwalbe baut ihr Nest aus Lehm an Außenwänden, die Rauchschwalbe brütet bevorzugt im Inneren von Ställen. Beide bleiben oft bis in den September.
  - |
    Mauersegler nisten in Hohlräumen unter Dächern und kehren über Jahre an denselben Platz zurück. Bei Sanierungen gehen solche Nischen häufig verloren. Naturschutzverbände empfehlen Nistkästen in mindestens sechs Metern Höhe.
  answers:
  - q: Schlafen Mauersegler im Flug?
    a: |
      <<Das wird angenommen, ist aber nicht direkt belegt.||c:Ja, das haben Messungen direkt nachgewiesen.>> Gezeigt wurde, dass <<manche||u:sämtliche>> Tiere zehn Monate am Stück in der Luft bleiben.
  - q: Wie kann man Mauerseglern helfen?
    a: |
      Empfohlen werden Nistkästen, die wenigstens sechs Meter hoch hängen<<||u: und nach Norden oder Osten zeigen>>. Denn bei Sanierungen <<verschwinden oft ihre Brutplätze||u:sterben jedes Jahr viele Jungvögel>>.
  - q: Ist der Mauersegler eine Schwalbe?
    a: |
      Nein, er sieht ihnen nur ähnlich<<, ohne eng mit ihnen verwandt zu sein||u:, gehört aber in die Nähe der Kolibris>>. Er bricht schon <<Anfang August||c:im September>> nach Afrika auf.
- sources:
  - |
    Der Stadtrat von Ellernbrück hat am Dienstag mit 21 zu 15 Stimmen den Neubau des Hallenbads beschlossen. Die Kosten werden auf 18,4 Millionen Euro geschätzt, von denen das Land sechs Millionen übernehmen will, sofern die Arbeiten bis Ende 2026 beginnen. Geplant sind sechs 25-Meter-Bahnen und ein Lehrschwimmbecken. Auf eine Sauna wird verzichtet.
  - |
    Das alte Bad an der Ziegeleistraße stammt von 1972 und ist seit März geschlossen, nachdem Gutachter Risse in der Dachkonstruktion gefunden hatten. Eine Sanierung hätte elf Millionen Euro gekostet. Dafür hatte sich die Fraktion der Bürgerliste ausgesprochen. Die Schulen weichen derzeit ins benachbarte Ostermoor aus.
  - |
    In Ostermoor steigt der Eintritt für Erwachsene zum Januar von 4,50 auf 5,20 Euro. Die dortigen Stadtwerke begründen dies mit höheren Energiekosten.
  answers:
  - q: Wie wird das neue Hallenbad finanziert?
    a: |
      Von den veranschlagten <<18,4||c:elf>> Millionen Euro will das Land sechs Millionen tragen, <<wenn der Bau spätestens Ende 2026 startet||c:ganz gleich, wann der Bau startet>>.<<||u: Den Rest deckt die Stadt über Kredite.>>
  - q: Warum ist das alte Bad zu?
    a: |
      Sachverständige haben am Dach Risse entdeckt<<||u:, die auf chlorhaltige Luft zurückgehen>>. Seit März ist das Bad deshalb dicht, <<und die Schulen nutzen Ostermoor||u:und viele Schwimmkurse fallen aus>>.
  - q: Bekommt der Neubau eine Sauna?
    a: |
      Nein, eine Sauna ist <<nach jetziger Planung||u:aus Kostengründen>> nicht vorgesehen. Es soll sechs Bahnen und <<ein Becken für den Schwimmunterricht||u:ein Becken mit einem Dreimeterturm>> geben.
- sources:
  - |
    Der Westfälische Friede beendete 1648 den Dreißigjährigen Krieg. In Münster verhandelte der Kaiser mit Frankreich, in Osnabrück mit Schweden. Die Verträge wurden am 24. Oktober in Münster unterzeichnet. Neben Katholiken und Lutheranern wurden nun auch die Reformierten reichsrechtlich anerkannt. Für den konfessionellen Besitzstand galt 1624 als Normaljahr. Schweden erhielt unter anderem Vorpommern sowie die Stifte Bremen und Verden.
  - |
    Der Augsburger Religionsfriede von 1555 hatte den Landesherren das Recht gegeben, das Bekenntnis ihrer Untertanen zu bestimmen. Andersgläubige durften auswandern. Die Regelung bezog sich allein auf Katholiken und Anhänger des Augsburger Bekenntnisses.
  - |
    Der Prager Friede von 1635 wurde zwischen Kaiser Ferdinand II. und Kursachsen geschlossen. Die meisten Reichsstände traten ihm bei, doch die Kämpfe gingen weiter, weil Frankreich und Schweden nicht einbezogen waren.
  answers:
  - q: Wo wurde der Westfälische Friede ausgehandelt?
    a: |
      In zwei Städten<<||u:, die dafür zu neutralem Gebiet erklärt wurden>>: Die Gespräche mit <<Frankreich liefen in Münster, die mit Schweden||c:Schweden liefen in Münster, die mit Frankreich>> in Osnabrück.
  - q: Was änderte sich 1648 gegenüber 1555 für die Konfessionen?
    a: |
      Erstmals waren auch die <<Reformierten||c:Lutheraner>> einbezogen. Maßgeblich für den Besitzstand wurde das Jahr 1624<<||u:, ein Kompromiss auf Vorschlag Kursachsens>>.
  - q: Weshalb beendete der Prager Friede den Krieg nicht?
    a: |
      Den Texten zufolge blieben Frankreich und Schweden außen vor, <<obwohl sich die Mehrheit der Reichsstände anschloss||u:weil der Kaiser jedes Gespräch mit ihnen ablehnte>>. Frieden gab es erst <<13||c:24>> Jahre später.
- sources:
  - |
    Die Venus ist der zweite Planet von der Sonne aus. Ihre dichte Atmosphäre besteht zu etwa 96 Prozent aus Kohlendioxid und erzeugt einen starken Treibhauseffekt, der die Oberfläche auf rund 465 Grad Celsius aufheizt. Für eine Drehung um die eigene Achse braucht sie 243 Erdtage, für einen Sonnenumlauf 225. Einen Mond besitzt sie nicht.
  - |
    Merkur, der sonnennächste Planet, hat praktisch keine Atmosphäre. Auf der Tagseite werden bis zu 430 Grad erreicht, nachts fällt die Temperatur auf etwa minus 170 Grad. Ein Umlauf dauert 88 Tage. Radarmessungen deuten auf Wassereis in dauerhaft beschatteten Polkratern hin.
  - |
    Der sowjetischen Sonde Venera 7 glückte 1970 die erste weiche Landung auf der Venus. Sie funkte danach noch etwa 23 Minuten lang schwache Signale. Farbbilder lieferte 1982 Venera 13.
  answers:
  - q: Ist es auf dem Merkur heißer als auf der Venus?
    a: |
      Nein, die Venus kommt auf etwa <<465 Grad, Merkur auf höchstens 430||c:430 Grad, Merkur auf höchstens 170>>. Verantwortlich ist der Treibhauseffekt ihrer <<Kohlendioxid-Atmosphäre||u:Wolken aus Schwefelsäure>>.
  - q: Wann landete erstmals eine Sonde weich auf der Venus?
    a: |
      Das gelang <<1970 mit Venera 7||c:1982 mit Venera 13>>. Sie sendete rund 23 Minuten<< lang, wenn auch nur schwach||u:, bis der Druck sie zerquetschte>>.
  - q: Was ist an der Rotation der Venus ungewöhnlich?
    a: |
      Eine Umdrehung dauert mit 243 Erdtagen <<länger als ein ganzes Venusjahr||c:nur halb so lang wie ein Venusjahr>>.<<||u: Außerdem dreht sie sich entgegengesetzt zur Erde.>>
- sources:
  - |
    Beim Typ-1-Diabetes zerstört das Immunsystem die insulinbildenden Betazellen der Bauchspeicheldrüse. Die Krankheit beginnt häufig im Kindes- oder Jugendalter, kann aber in jedem Alter auftreten. Betroffene müssen lebenslang Insulin zuführen. Als Auslöser werden neben erblichen Faktoren auch Virusinfektionen diskutiert.
  - |
    Auf den Typ 2 entfallen über 90 Prozent aller Diabetesfälle. Die Körperzellen sprechen dabei schlechter auf Insulin an. Übergewicht, Bewegungsmangel und Veranlagung erhöhen das Risiko. Behandelt wird zunächst mit Ernährungsumstellung und Bewegung; reicht das nicht, kommt meist Metformin hinzu.
  - |
    Der seltene Diabetes insipidus hat mit dem Blutzucker nichts zu tun. Ihm liegt ein Mangel am Hormon ADH oder eine fehlende Reaktion der Nieren darauf zugrunde. Die Patienten scheiden große Mengen stark verdünnten Urins aus und leiden unter heftigem Durst.
  answers:
  - q: Wodurch entsteht Typ-1-Diabetes?
    a: |
      Die körpereigene Abwehr vernichtet die Zellen, die <<Insulin||c:ADH>> herstellen. Virusinfektionen <<kommen als Auslöser in Betracht||u:sind als Auslöser nachgewiesen>>.
  - q: Wie wird Typ-2-Diabetes behandelt?
    a: |
      Am Anfang stehen eine andere Ernährung und Bewegung<<||u: von mindestens 150 Minuten pro Woche>>. Metformin wird in der Regel ergänzt, <<falls das nicht genügt||c:auch wenn das schon genügt>>.
  - q: Ist Diabetes insipidus eine Zuckerkrankheit?
    a: |
      Nein. Hier fehlt das Hormon ADH, oder die Nieren sprechen nicht darauf an<<, und es kommt zu starkem Durst||u:, häufig nach einer Kopfverletzung>>. <<Zu seiner Therapie sagt der Text nichts.||u:Behandelt wird mit Desmopressin.>>
- sources:
  - |
    Walter Gropius gründete das Bauhaus 1919 in Weimar. Nachdem die thüringische Landesregierung die Mittel drastisch gekürzt hatte, zog die Schule 1925 nach Dessau, wo im Jahr darauf das neue Gebäude eingeweiht wurde. 1928 übernahm Hannes Meyer die Leitung, 1930 Ludwig Mies van der Rohe. Nach einem letzten Umzug nach Berlin löste sie sich 1933 unter dem Druck der Nationalsozialisten auf.
  - |
    Marcel Breuer leitete in Dessau die Möbelwerkstatt und entwarf dort Sessel aus Stahlrohr. Marianne Brandt wurde mit Leuchten und einem Tee-Extraktkännchen bekannt. Die Weberei stand ab 1927 unter der Leitung von Gunta Stölzl.
  - |
    Die Hochschule für Gestaltung Ulm bestand von 1953 bis 1968. Ihr erster Rektor war der frühere Bauhausschüler Max Bill, der auch die Gebäude auf dem Kuhberg plante.
  answers:
  - q: Warum verließ das Bauhaus Weimar?
    a: |
      Das Land Thüringen hatte das Budget stark zusammengestrichen<<||u:, weil ihm die Schule als kommunistisch galt>>. Daraufhin ging man <<1925 nach Dessau||c:1925 nach Berlin>>.
  - q: Wer waren die Direktoren des Bauhauses?
    a: |
      Auf den Gründer Walter Gropius folgten <<Hannes Meyer||c:Max Bill>> und ab 1930 Mies van der Rohe. Drei Jahre später <<löste sich die Schule auf||u:emigrierten die meisten Lehrer>>.
  - q: Wofür ist Marcel Breuer bekannt?
    a: |
      Breuer gestaltete Stahlrohrsessel<<||u:, zu denen ihn sein Fahrradlenker anregte,>> und führte in Dessau die <<Möbelwerkstatt||c:Weberei>>.
- sources:
  - |
    Der Gotthard-Basistunnel zwischen Erstfeld im Kanton Uri und Bodio im Tessin ist mit 57 Kilometern der längste Eisenbahntunnel der Welt. Er wurde am 1. Juni 2016 eröffnet und besteht aus zwei einspurigen Röhren. Weil sein Scheitelpunkt nur 550 Meter über dem Meer liegt, können schwerere Güterzüge verkehren als auf der Bergstrecke. Beim Bau kamen neun Arbeiter ums Leben.
  - |
    Der alte, 15 Kilometer lange Bahntunnel von Göschenen nach Airolo ging 1882 in Betrieb. Sein Erbauer Louis Favre erlebte den Durchschlag nicht mehr: Er starb 1879 bei einer Inspektion im Stollen. Offiziell wurden 199 Todesopfer gezählt.
  - |
    Der Gotthard-Strassentunnel misst knapp 17 Kilometer und ist seit 1980 befahrbar. Im Februar 2016 stimmte das Volk einer zweiten Röhre zu, damit die erste saniert werden kann.
  answers:
  - q: Wie lang ist der Gotthard-Basistunnel und wo verläuft er?
    a: |
      Er führt über 57 Kilometer von <<Erstfeld nach Bodio||c:Göschenen nach Airolo>>. Kein Bahntunnel der Welt <<ist länger||u:war teurer>>.
  - q: Was geschah mit Louis Favre?
    a: |
      Favre starb 1879 <<während eines Kontrollgangs||u:an plötzlichem Herzversagen>> im Tunnel, <<noch vor||c:kurz nach>> dem Durchschlag.
  - q: Welchen Vorteil hat der Basistunnel für den Güterverkehr?
    a: |
      Dank des niedrigen Scheitelpunkts auf 550 Metern dürfen die Züge schwerer sein<< als auf der Bergstrecke||u:, was den Lkw-Transit spürbar gesenkt hat>>. Sie fahren durch <<zwei Röhren mit je einem Gleis||c:eine Röhre mit zwei Gleisen>>.
- sources:
  - |
    Für eine Studie der Hochschule Wendlitz wurden 2400 Beschäftigte zwischen 30 und 60 Jahren fünf Jahre lang begleitet. Wer regelmäßig mit dem Rad zur Arbeit fuhr, fehlte im Schnitt 7,1 Tage pro Jahr, Autopendler kamen auf 9,4 Tage. Bei Nutzern von Bus und Bahn waren es 9,0 Tage.
  - |
    Studienleiterin Karin Oberdiek warnt vor schnellen Schlüssen: „Ob das Radfahren gesünder macht oder ob Gesündere eher aufs Rad steigen, können wir nicht sagen.“ Die Angaben zum Arbeitsweg stammten aus Fragebögen, die Fehlzeiten von den Krankenkassen. E-Bikes wurden nicht gesondert erfasst.
  - |
    Die Stadt Wendlitz will ihr Radwegenetz bis 2030 von 84 auf 120 Kilometer erweitern. Der erste Abschnitt soll den Bahnhof mit dem Gewerbegebiet Süd verbinden. Über die Finanzierung berät der Rat im Herbst.
  answers:
  - q: Was hat die Studie über Radpendler herausgefunden?
    a: |
      Radfahrende fehlten jährlich im Mittel <<2,3||c:1,9>> Tage weniger als Autofahrer. <<Ob das am Radfahren liegt, bleibt offen.||u:Das Radfahren stärkt also die Abwehrkräfte.>>
  - q: Woher stammen die Daten der Untersuchung?
    a: |
      Die 2400 <<Berufstätigen||u:zufällig ausgewählten Berufstätigen>> gaben ihren Arbeitsweg selbst an, während die Fehltage <<von den Kassen||c:aus Fragebögen>> kamen.
  - q: Was plant die Stadt für den Radverkehr?
    a: |
      <<Bis 2030||u:Als Reaktion auf die Studie>> sollen <<36||c:120>> Kilometer Radweg hinzukommen. Den Anfang macht die Strecke vom Bahnhof zum Gewerbegebiet Süd<<||u:, die vor allem Pendler gefordert hatten>>.
- sources:
  - |
    Der Bundespräsident wird von der Bundesversammlung ohne Aussprache für fünf Jahre gewählt. Eine anschließende Wiederwahl ist nur einmal zulässig. Wählbar ist jeder Deutsche, der das Wahlrecht zum Bundestag besitzt und das 40. Lebensjahr vollendet hat. Die Bundesversammlung besteht aus den Abgeordneten des Bundestages und ebenso vielen Mitgliedern, die von den Landtagen gewählt werden. In den ersten beiden Wahlgängen ist die absolute Mehrheit nötig, im dritten genügen die meisten Stimmen.
  - |
    In Österreich wird der Bundespräsident direkt vom Volk gewählt; seine Amtszeit beträgt sechs Jahre. Bewerber müssen mindestens 35 Jahre alt sein und 6000 Unterstützungserklärungen vorlegen. Erreicht niemand mehr als die Hälfte der gültigen Stimmen, folgt eine Stichwahl.
  - |
    Die Schweiz bestimmt ihren Bundespräsidenten jeweils für ein Jahr aus den sieben Mitgliedern des Bundesrates.
  answers:
  - q: Wie alt muss man sein, um in Deutschland Bundespräsident zu werden?
    a: |
      Man muss mindestens <<40||c:35>> Jahre alt sein und <<den Bundestag wählen dürfen||u:seinen Wohnsitz im Inland haben>>.
  - q: Wie unterscheidet sich die Wahl in Deutschland und Österreich?
    a: |
      In Österreich entscheiden die Bürger unmittelbar, in Deutschland die Bundesversammlung<<||u:, eine Lehre aus der Weimarer Republik>>. Das österreichische Staatsoberhaupt amtiert zudem ein Jahr <<länger||c:kürzer>>.
  - q: Wer sitzt in der Bundesversammlung?
    a: |
      Sie setzt sich je zur Hälfte aus den Bundestagsabgeordneten und aus Delegierten zusammen, die <<von den Landesparlamenten gewählt||c:von den Landesregierungen ernannt>> werden.<<||u: Darunter sind oft auch Prominente aus Sport und Kultur.>>
- sources:
  - |
    Die Himmelsscheibe von Nebra ist eine Bronzeplatte von etwa 32 Zentimetern Durchmesser mit Auflagen aus Gold. Sie wurde um 1600 v. Chr. auf dem Mittelberg im heutigen Sachsen-Anhalt vergraben. Eine Gruppe von sieben Punkten wird meist als die Plejaden gedeutet. Das Kupfer stammt nach Analysen aus den Ostalpen, das Gold der ersten Phase wahrscheinlich aus Cornwall.
  - |
    Zwei Raubgräber stießen 1999 mit einem Metalldetektor auf den Fund und verkauften ihn für 31.000 Mark. Im Februar 2002 stellte die Polizei die Scheibe bei einem fingierten Ankauf in einem Basler Hotel sicher. Heute ist sie im Landesmuseum für Vorgeschichte in Halle zu sehen.
  - |
    Die Kreisgrabenanlage von Goseck ist rund 7000 Jahre alt. Sie wurde 1991 bei einem Erkundungsflug entdeckt und später rekonstruiert.
  answers:
  - q: Wie kam die Himmelsscheibe ins Museum?
    a: |
      Raubgräber hatten sie <<1999||c:1991>> gefunden und zu Geld gemacht. Bei einem Scheinkauf in <<Basel||c:Halle>> griff 2002 die Polizei zu<<||u:, und die Finder erhielten später Bewährungsstrafen>>.
  - q: Woher kommt das Material der Scheibe?
    a: |
      Das Kupfer wurde den Ostalpen zugeordnet. Das zuerst verwendete Gold <<dürfte aus Cornwall stammen||u:stammt zweifelsfrei aus Cornwall>><<||u: und gelangte über den Zinnhandel nach Mitteldeutschland>>.
  - q: Was bedeuten die sieben Punkte?
    a: |
      Sie gelten überwiegend als Darstellung der Plejaden<<||u:, nach denen Bauern die Aussaat richteten>>. <<Die Scheibe wurde um 1600 v. Chr. vergraben.||u:Es ist das älteste Bild dieses Sternhaufens.>>
- sources:
  - |
    Eine Wärmepumpe entzieht der Luft, dem Erdreich oder dem Grundwasser Wärme und hebt sie mit einem elektrisch angetriebenen Verdichter auf ein höheres Temperaturniveau. Ihre Effizienz gibt die Jahresarbeitszahl an: Ein Wert von 4 bedeutet, dass aus einer Kilowattstunde Strom vier Kilowattstunden Wärme werden. Je niedriger die Vorlauftemperatur der Heizung, desto höher fällt der Wert aus.
  - |
    In einem Feldtest an 56 Bestandsgebäuden erreichten Luftwärmepumpen im Mittel eine Jahresarbeitszahl von 3,1, Erdwärmepumpen 4,1. Die Heizstäbe sprangen nur selten an. Für Erdsonden sind Bohrungen erforderlich, die in Wasserschutzgebieten oft nicht genehmigt werden.
  - |
    Gas-Brennwertkessel nutzen zusätzlich die Kondensationswärme des Wasserdampfs im Abgas. Das dabei anfallende saure Kondensat wird ins Abwasser geleitet, bei großen Anlagen erst nach einer Neutralisation.
  answers:
  - q: Welche Wärmepumpe ist effizienter?
    a: |
      Im Feldtest lagen <<Erdwärmepumpen mit 4,1 vor Luftgeräten||c:Luftgeräte mit 4,1 vor Erdwärmepumpen>> mit 3,1. Erdsonden <<setzen allerdings eine Bohrung voraus||u:kosten allerdings rund das Doppelte>>.
  - q: Was sagt die Jahresarbeitszahl aus?
    a: |
      Sie beschreibt, wie viel Wärme je eingesetzter Kilowattstunde Strom entsteht, und steigt mit <<sinkender||c:zunehmender>> Vorlauftemperatur.<<||u: Ab einem Wert von 3 rechnet sich die Anlage.>>
  - q: Darf ich im Wasserschutzgebiet eine Erdsonde bohren?
    a: |
      Dort wird die Genehmigung <<häufig||u:ausnahmslos>> versagt. <<Welche Behörde zuständig ist, steht nicht in den Auszügen.||u:Zuständig ist die untere Wasserbehörde Ihres Landkreises.>>
- sources:
  - |
    Clara Wieck, 1819 in Leipzig geboren, wurde von ihrem Vater zur Pianistin ausgebildet und trat mit neun Jahren im Gewandhaus auf. Die Heirat mit Robert Schumann setzte das Paar 1840 vor Gericht gegen den Vater durch. Nach Roberts Tod 1856 ging sie wieder häufig auf Konzertreisen, besonders nach England. Ab 1878 unterrichtete sie am Hoch'schen Konservatorium in Frankfurt, wo sie 1896 starb.
  - |
    Fanny Hensel, die ältere Schwester Felix Mendelssohn Bartholdys, hinterließ mehr als 450 Kompositionen. Einige ihrer Lieder erschienen unter dem Namen des Bruders. In Berlin leitete sie die Sonntagsmusiken im Haus der Familie. Erst 1846, ein Jahr vor ihrem Tod, begann sie, Werke mit eigener Opuszahl zu veröffentlichen. Verheiratet war sie mit dem Maler Wilhelm Hensel.
  answers:
  - q: Wie kam es zur Ehe von Clara und Robert Schumann?
    a: |
      Die beiden erstritten die Hochzeit <<1840||c:1846>> gerichtlich, weil Claras Vater <<gegen die Verbindung war||u:Robert für mittellos hielt>>.
  - q: Was tat Clara Schumann nach dem Tod ihres Mannes?
    a: |
      Sie konzertierte viel, vor allem in England<<||u:, um ihre sieben Kinder zu ernähren>>. Später lehrte sie in <<Frankfurt||c:Leipzig>>.
  - q: Hat Fanny Hensel ihre Werke veröffentlicht?
    a: |
      Mit eigenen Opuszahlen tat sie das erst ab 1846<<, also gegen Ende ihres Lebens||u:, da ihr Vater es untersagt hatte>>. <<Manche ihrer||c:Alle ihre>> Lieder kamen unter Felix' Namen heraus.
- sources:
  - |
    Reisekostenrichtlinie der Hartwig & Söhne Fördertechnik GmbH

    Bahnfahrten werden in der 2. Klasse erstattet, ab vier Stunden einfacher Fahrzeit auch in der 1. Klasse. Inlandsflüge bedürfen der vorherigen Zustimmung der Bereichsleitung. Für den Privatwagen gibt es 0,30 € je Kilometer. Hotels dürfen bis 110 € pro Nacht kosten, in München und Hamburg bis 145 €. Die Abrechnung ist binnen sechs Wochen nach Reiseende einzureichen. Bußgelder werden nicht übernommen.
  answers:
  - q: Ich fahre fünf Stunden mit dem Zug nach Hamburg. Was steht mir zu?
    a: |
      <<n:Gern fasse ich das zusammen.>> Sie dürfen <<in der 1. Klasse||c:nur in der 2. Klasse>> reisen und für bis zu <<145||c:110>> € pro Nacht übernachten<<||u:, Frühstück inklusive>>.
  - q: Was bekomme ich für 240 km mit dem eigenen Auto?
    a: |
      Dafür erhalten Sie <<72||c:80>> €. Reichen Sie die Abrechnung innerhalb von sechs Wochen nach der Reise ein<<||u:, sonst verfällt der Anspruch>>. <<n:Gute Fahrt!>>
  - q: Darf ich von Köln nach Berlin fliegen?
    a: |
      Ja, <<wenn die Bereichsleitung vorher zustimmt||c:eine Zustimmung brauchen Sie dafür nicht>>.<<||u: Gebucht wird über das Reiseportal.>> <<n:Kann ich sonst noch helfen?>>
- sources:
  - |
    Preisliste Kraftwerk Neun Fitness

    | Tarif | Monatsbeitrag | Laufzeit | Kurse | Sauna |
    |---|---|---|---|---|
    | Basis | 24,90 € | 12 Monate | nein | nein |
    | Aktiv | 34,90 € | 12 Monate | ja | nein |
    | Flex | 44,90 € | 1 Monat | ja | nein |
    | Komplett | 49,90 € | 24 Monate | ja | ja |

    Aufnahmegebühr: einmalig 29 €, entfällt bei Komplett. Studierende zahlen in Basis und Aktiv monatlich 5 € weniger.
  answers:
  - q: Ich studiere und möchte Kurse besuchen. Was ist am günstigsten?
    a: |
      Am günstigsten ist Aktiv für ermäßigte <<29,90||c:19,90>> € im Monat. Dazu kommen einmalig 29 € <<für die Aufnahme||u:für Chip und Trainingsplan>>. <<n:Viel Spaß beim Training!>>
  - q: In welchem Tarif ist die Sauna dabei?
    a: |
      <<Nur in Komplett||c:In Flex und Komplett>>. Der Tarif kostet monatlich 49,90 € und <<läuft zwei Jahre||u:gilt in allen Filialen>>.
  - q: Ich will mich nicht lange binden.
    a: |
      <<n:Das kann ich gut verstehen.>> Dann passt Flex mit nur einem Monat Laufzeit, <<Kurse inklusive||u:jederzeit pausierbar>>. Die Aufnahmegebühr <<fällt auch hier an||c:entfällt dabei>>.
- sources:
  - |
    Garantiebedingungen Morgentau Kaffeevollautomaten

    Wir gewähren 24 Monate Garantie ab Kaufdatum. Bei Registrierung innerhalb von 60 Tagen verlängert sie sich auf 36 Monate. Bei gewerblicher Nutzung gelten stets zwölf Monate. Ausgenommen sind Dichtungen, Wasserfilter und Schäden durch unterlassenes Entkalken. Im Garantiefall senden wir ein kostenloses Versandetikett. Die Reparatur dauert in der Regel zehn Werktage.
  answers:
  - q: Wie bekomme ich drei Jahre Garantie?
    a: |
      Registrieren Sie das Gerät binnen <<60||c:36>> Tagen<<||u: mit der Seriennummer auf unserer Website>>. Bei gewerblichem Einsatz <<bleibt es allerdings bei einem Jahr||c:gilt die Verlängerung ebenfalls>>.
  - q: Meine Maschine ist kaputt, ich habe sie nie entkalkt. Zahlt die Garantie?
    a: |
      <<n:Das tut mir leid.>> Wenn der Defekt daher rührt, <<ist er leider nicht abgedeckt||c:ist er trotzdem abgedeckt>>.<<||u: Wir reparieren das Gerät dann zum Festpreis.>>
  - q: Wie läuft eine Garantiereparatur ab?
    a: |
      Sie erhalten <<gratis ein Etikett für den Versand||u:gratis ein Leihgerät für die Wartezeit>>. Die Reparatur ist <<üblicherweise||u:garantiert>> nach zehn Werktagen erledigt. <<n:Haben Sie dazu noch Fragen?>>
- sources:
  - |
    Hausordnung der Wohnbaugenossenschaft Lindenhöfe

    Ruhezeiten: täglich 22 bis 7 Uhr, sonn- und feiertags ganztägig. Auf Balkonen darf nur mit Elektrogeräten gegrillt werden; für Holzkohle steht der Platz im Hof zur Verfügung. Kinderwagen und Rollatoren dürfen im Erdgeschossflur stehen, solange der Fluchtweg frei bleibt. Fahrräder gehören in den Keller. Hunde sind nach schriftlicher Erlaubnis des Vorstands gestattet, Kleintiere ohne Erlaubnis.
  answers:
  - q: Darf ich auf dem Balkon grillen?
    a: |
      Ja, <<aber ausschließlich elektrisch||c:mit Strom oder mit Gas>><<||u: und höchstens zweimal im Monat>>. Mit Holzkohle können Sie den Platz im Hof nutzen.
  - q: Wo kann ich Kinderwagen und Rad abstellen?
    a: |
      Der Kinderwagen darf in den Flur im Erdgeschoss, <<sofern er den Fluchtweg nicht versperrt||c:selbst wenn er den Fluchtweg einengt>>. Das Rad kommt <<in den Keller||u:aus Brandschutzgründen in den Keller>>.
  - q: Wir möchten uns einen Hund anschaffen.
    a: |
      <<n:Wie schön!>> Dafür brauchen Sie das <<schriftliche||c:mündliche>> Einverständnis des Vorstands<<||u: sowie eine Hundehaftpflicht>>. <<n:Soll ich Ihnen eine Anfrage formulieren?>>
- sources:
  - |
    Quartalsbericht Velmer Naturkost AG, 3. Quartal

    | Sparte | Umsatz (Mio. €) | Vorjahr (Mio. €) | Beschäftigte |
    |---|---|---|---|
    | Backwaren | 12,0 | 10,0 | 140 |
    | Getränke | 18,5 | 19,5 | 95 |
    | Tiefkühl | 6,5 | 5,0 | 60 |

    Der Rückgang bei Getränken geht auf den Verlust eines Großkunden zurück. Der Vorstand prüft den Bau einer zweiten Tiefkühllinie.
  answers:
  - q: Welche Sparte ist am stärksten gewachsen?
    a: |
      Prozentual liegt <<Tiefkühl mit 30 Prozent||c:Backwaren mit 20 Prozent>> vorn<<||u:, getragen von veganen Fertiggerichten>>. Absolut legten Backwaren mit zwei Millionen Euro am meisten zu.
  - q: Warum schwächeln die Getränke?
    a: |
      Dem Bericht zufolge ist ein großer Abnehmer <<weggefallen||u:insolvent geworden>>. Die Sparte verlor eine Million Euro, <<bleibt aber die umsatzstärkste||u:bleibt aber die profitabelste>>.
  - q: Wie hoch war der Gesamtumsatz, und sind Investitionen geplant?
    a: |
      Zusammen waren es <<37,0||c:34,5>> Millionen Euro. Eine zweite Tiefkühllinie <<wird derzeit erwogen||u:wird nächstes Jahr gebaut>>. <<n:Gern schlüssele ich die Zahlen weiter auf.>>
- chat:
  - system: Du hilfst der Kundschaft des Versandhauses Nordkiste.
  - user: Wo bleibt meine Bestellung 48213?
  - call: |
      get_order {"order_id": "48213"}
    result: |
      {"status": "partially_shipped", "items": [{"name": "Stehlampe Alva", "status": "shipped", "carrier": "Flinkpost", "eta": "2025-03-12"}, {"name": "Wollteppich Runa", "status": "backordered", "expected_ship_date": "2025-03-28", "cancellable": true, "price_eur": 189}], "total_eur": 268}
  answers:
  - a: |
      <<n:Danke für Ihre Geduld!>> Die Lampe ist unterwegs und kommt voraussichtlich am <<12.||c:28.>> März. Der Teppich ist <<noch im Rückstand||u:beim Zoll hängen geblieben>>.
  - q: Kann ich den Teppich aus Bestellung 48213 noch stornieren?
    a: |
      <<Ja, das ist noch möglich.||c:Nein, er ist schon verschickt.||u:Ja, ich habe ihn soeben storniert.>> Er macht <<189||c:268>> € Ihrer Bestellung aus. <<n:Kann ich noch etwas für Sie tun?>>
  - q: Wer liefert die Lampe aus 48213?
    a: |
      Die Stehlampe Alva kommt mit Flinkpost<<, voraussichtlich am 12. März||u:, und zwar zwischen 9 und 13 Uhr>>.<<||u: Den Link zur Sendungsverfolgung haben Sie per Mail erhalten.>>
- chat:
  - system: Du vergibst Termine für die Zahnarztpraxis am Mühlentor.
  - user: Bitte verschieben Sie meine Zahnreinigung auf den 9. Mai um 16 Uhr.
  - call: |
      reschedule {"appointment_id": "T-771", "new_start": "2025-05-09T16:00"}
    result: |
      {"ok": false, "error": "slot_unavailable", "current_start": "2025-05-06T10:30", "duration_min": 50, "alternatives": ["2025-05-09T08:15", "2025-05-13T16:00"]}
  answers:
  - a: |
      <<Der Wunschtermin ist leider nicht frei.||c:Ihr Termin ist wie gewünscht verlegt.>> Möglich wären der 9. Mai um 8:15 Uhr oder der <<13.||c:6.>> Mai um 16 Uhr. <<n:Was passt Ihnen besser?>>
  - a: |
      <<n:Es tut mir leid.>> Am 9. Mai um 16 Uhr <<ist nichts verfügbar||u:ist das Team auf Fortbildung>>. Es bleibt vorerst beim 6. Mai um 10:30 Uhr<<||u:, woran wir Sie per SMS erinnern>>.
  - q: Geht meine Zahnreinigung auch am 9. Mai um 16 Uhr, und wie lange dauert sie?
    a: |
      Um diese Zeit geht es nicht, am selben Tag aber <<morgens um Viertel nach acht||c:vormittags um halb elf>>. Planen Sie 50 Minuten ein<<||u: und bringen Sie Ihr Bonusheft mit>>.
