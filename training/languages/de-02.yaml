- sources:
  - |
    Die Hanse entwickelte sich seit dem 12. Jahrhundert aus Zusammenschlüssen niederdeutscher Fernkaufleute. Ein Gründungsdatum gibt es nicht. Als erster allgemeiner Hansetag gilt die Versammlung von 1356 in Lübeck, der letzte fand 1669 statt. Im Ausland unterhielt die Gemeinschaft vier große Kontore: den Stalhof in London, den Peterhof in Nowgorod sowie die Niederlassungen in Brügge und Bergen.
  - |
    Aus Bergen bezogen die Kaufleute vor allem Stockfisch, aus Nowgorod Pelze und Wachs, aus Flandern Tuche. Zar Iwan III. ließ den Peterhof 1494 schließen. Der Stalhof wurde 1598 auf Anordnung Elisabeths I. geräumt.
  - |
    Der Schwäbische Städtebund entstand 1376 unter Führung Ulms. Seine zunächst vierzehn Mitglieder wollten verhindern, dass der Kaiser sie verpfändete. 1388 unterlag das Heer des Bundes bei Döffingen dem Grafen von Württemberg.
  answers:
  - q: Wann wurde die Hanse gegründet?
    a: |
      <<Ein festes Datum lässt sich nicht nennen; sie wuchs seit dem 12. Jahrhundert heran.||c:Sie wurde 1376 unter der Führung Ulms von vierzehn Städten gegründet.>> Der erste allgemeine Hansetag trat 1356 in Lübeck zusammen<<||u:, um einen Streit mit Flandern zu beraten>>.
  - q: Womit handelte die Hanse in Nowgorod?
    a: |
      Von dort kamen <<Wachs und Pelze||u:Honig und Flachs>>. Das dortige Kontor wurde <<1494||c:1598>> auf Befehl Iwans III. geschlossen<<||u:, was den Niedergang der Hanse einleitete>>.
  - q: Wo lagen die großen Kontore?
    a: |
      Sie befanden sich in London, Brügge, <<Bergen||c:Lübeck>> und Nowgorod. Das Londoner Kontor <<trug den Namen Stalhof||u:war das reichste der vier>>.
- sources:
  - |
    Im Dezember 1938 fanden Otto Hahn und Fritz Straßmann in Berlin Barium, nachdem sie Uran mit Neutronen bestrahlt hatten. Hahn berichtete brieflich seiner langjährigen Kollegin Lise Meitner, die im Juli aus Deutschland geflohen war und inzwischen in Schweden lebte. Gemeinsam mit ihrem Neffen Otto Frisch deutete sie das Ergebnis als Spaltung des Atomkerns und schätzte die dabei frei werdende Energie ab.
  - |
    Der Nobelpreis für Chemie des Jahres 1944 ging allein an Hahn. Meitner wurde vielfach nominiert, aber nie ausgezeichnet. 1966 erhielt sie mit Hahn und Straßmann den Enrico-Fermi-Preis. Das Element 109 heißt ihr zu Ehren Meitnerium.
  - |
    Enrico Fermi gelang am 2. Dezember 1942 in Chicago die erste kontrollierte Kettenreaktion. Sein Reaktor bestand aus aufgeschichteten Graphitblöcken und Uran und stand unter der Tribüne eines Stadions.
  answers:
  - q: Welchen Anteil hatte Lise Meitner an der Entdeckung der Kernspaltung?
    a: |
      Zusammen mit <<Otto Frisch||c:Fritz Straßmann>>, ihrem Neffen, erklärte sie die Berliner Befunde als Kernspaltung. Die Idee entstand, <<nachdem Hahn ihr geschrieben hatte||u:als beide durch den Schnee wanderten>>.
  - q: Bekam Meitner den Nobelpreis?
    a: |
      Nein, trotz zahlreicher Nominierungen ging sie leer aus<<||u:, weil das Komitee Frauen benachteiligte>>. Sie wurde aber <<1966||c:1944>> mit dem Fermi-Preis geehrt<<, ebenso wie Hahn und Straßmann||u:, als erste Frau überhaupt>>.
  - q: Was beobachteten Hahn und Straßmann?
    a: |
      Nach dem Beschuss von Uran mit Neutronen stießen sie auf <<Barium||u:Barium und Krypton>>. Das geschah Ende 1938 in <<Berlin||c:Chicago>>.
- sources:
  - |
    Der Nationalpark Bayerischer Wald wurde 1970 als erster Nationalpark Deutschlands eröffnet und 1997 auf rund 24.000 Hektar erweitert. Nach schweren Stürmen im Jahr 1983 entschied die Verwaltung, umgeworfene Bäume liegen zu lassen. In der Folge vermehrte sich der Borkenkäfer massenhaft, und große Fichtenbestände starben ab. Viele Anwohner protestierten. Inzwischen ist auf den Flächen ohne Pflanzung ein junger Wald nachgewachsen.
  - |
    Auf tschechischer Seite grenzt der 1991 gegründete Nationalpark Šumava an, der mit etwa 68.000 Hektar erheblich größer ist. In beiden Gebieten leben Luchse und Auerhühner. In Šumava entspringt die Moldau.
  - |
    Der Naturpark Bayerischer Wald besteht seit 1967. Anders als der Nationalpark dient er dem Erhalt einer bewirtschafteten Kulturlandschaft; Land- und Forstwirtschaft sind dort erlaubt. Sein Träger ist ein Verein mit Sitz in Zwiesel.
  answers:
  - q: Seit wann gibt es den Nationalpark Bayerischer Wald?
    a: |
      Er besteht seit <<1970||c:1967>> und ist damit der <<älteste||u:meistbesuchte>> Nationalpark des Landes.
  - q: Was geschah nach den Stürmen von 1983?
    a: |
      Das Sturmholz blieb liegen, worauf der Borkenkäfer viele Fichten absterben ließ<<, was Proteste auslöste||u: und die Gästezahlen einbrachen>>. Mittlerweile ist dort <<von selbst||c:durch Aufforstung>> neuer Wald entstanden.
  - q: Welche Tiere leben im Nationalpark?
    a: |
      Genannt werden <<Luchs und Auerhuhn||u:Luchs, Wolf und Auerhuhn>>. Sie kommen auch im <<größeren||c:kleineren>> Nachbarpark Šumava vor<<||u:, mit dem es ein gemeinsames Schutzprogramm gibt>>.
- sources:
  - |
    Steffi Graf gewann 1988 alle vier Grand-Slam-Turniere und zudem olympisches Gold in Seoul. Insgesamt holte sie 22 Grand-Slam-Titel im Einzel, davon sieben in Wimbledon und sechs in Paris. 377 Wochen lang führte sie die Weltrangliste an. Im August 1999 erklärte sie ihren Rücktritt, wenige Wochen nach ihrem letzten Sieg bei den French Open.
  - |
    Boris Becker siegte 1985 als ungesetzter Siebzehnjähriger in Wimbledon; im Finale bezwang er Kevin Curren. 1986 und 1989 wiederholte er den Erfolg. 1991 unterlag er im Endspiel seinem Landsmann Michael Stich, mit dem er ein Jahr später in Barcelona Olympiasieger im Doppel wurde.
  - |
    Angelique Kerber gewann 2016 die Australian Open und die US Open, 2018 dann Wimbledon. Bei den Spielen von Rio holte sie Silber.
  answers:
  - q: Wer gewann öfter in Wimbledon, Graf oder Becker?
    a: |
      Graf, und zwar mit <<sieben||c:sechs>> Titeln gegenüber Beckers <<drei||c:vier>>.<<||u: Häufiger hat dort niemand aus Deutschland triumphiert.>>
  - q: Warum trat Steffi Graf zurück?
    a: |
      <<Zu ihren Gründen findet sich in den Passagen nichts.||u:Anhaltende Verletzungen hatten ihr die Freude genommen.>> Sie hörte im August 1999 auf, kurz nach einem Titel bei den <<French||c:US>> Open.
  - q: Was verbindet Becker und Stich?
    a: |
      1991 standen sie sich im Wimbledon-Finale gegenüber, das <<Stich||c:Becker>> gewann. 1992 holten sie <<in Barcelona||u:trotz persönlicher Abneigung>> gemeinsam Olympiagold im Doppel.
- sources:
  - |
    Die Frühsommer-Meningoenzephalitis (FSME) wird durch ein Virus verursacht, das Zecken schon kurz nach dem Stich übertragen können. Risikogebiete liegen in Deutschland vor allem in Bayern und Baden-Württemberg. Eine ursächliche Behandlung gibt es nicht, wohl aber eine Impfung, deren Grundimmunisierung drei Dosen umfasst. Viele Infektionen verlaufen ohne Beschwerden.
  - |
    Die Lyme-Borreliose kommt im ganzen Bundesgebiet vor. Ihre Erreger sind Bakterien, die meist erst nach mehrstündigem Saugen in den Körper gelangen. Typisch, aber nicht immer vorhanden ist die Wanderröte, ein sich ringförmig ausbreitender Fleck. Die Krankheit lässt sich mit Antibiotika behandeln; ein Impfstoff für Menschen ist nicht zugelassen.
  - |
    Zecken sollten hautnah mit einer Pinzette gefasst und langsam herausgezogen werden. Von Öl oder Klebstoff wird abgeraten. Anschließend ist die Stelle zu desinfizieren und einige Wochen zu beobachten.
  answers:
  - q: Schützt die Zeckenimpfung vor Borreliose?
    a: |
      Nein, impfen lassen kann man sich nur gegen FSME<<, wofür zunächst drei Dosen nötig sind||u:, mit Auffrischung alle fünf Jahre>>. Eine Borreliose wird mit <<Antibiotika||u:einer zweiwöchigen Doxycyclin-Kur>> behandelt.
  - q: Wie entferne ich eine Zecke?
    a: |
      Greifen Sie das Tier mit der Pinzette dicht an der Haut und ziehen Sie es <<behutsam||c:mit einem schnellen Ruck>> heraus. Verzichten Sie auf Öl<< und desinfizieren Sie danach||u:, weil die Zecke sonst mehr Erreger abgibt>>.
  - q: Kann ich ohne Wanderröte Borreliose haben?
    a: |
      <<Ja, der Fleck ist zwar typisch, kann aber fehlen.||c:Nein, der Fleck tritt bei jeder Erkrankung auf.>> Anstecken kann man sich <<überall in Deutschland||c:nur in Süddeutschland>>.<<||u: Oft bleibt es dann bei Fieber und Gliederschmerzen.>>
- sources:
  - |
    Maria Theresia trat 1740 nach dem Tod ihres Vaters Karl VI. die Herrschaft in den habsburgischen Ländern an. Noch im selben Jahr marschierte Friedrich II. von Preußen in Schlesien ein, das ihr größtenteils verloren ging. 1774 führte sie eine sechsjährige Unterrichtspflicht ein. Aus der Ehe mit Franz Stephan von Lothringen, der 1745 zum Kaiser gewählt wurde, gingen 16 Kinder hervor. Sie selbst wurde nie zur Kaiserin gekrönt.
  - |
    Ihr Sohn Joseph II. war seit 1765 Mitregent und regierte ab 1780 allein. 1781 erließ er das Toleranzpatent, das Protestanten und Orthodoxen die private Religionsausübung gestattete. Er hob mehrere hundert Klöster auf, die weder Schulen noch Krankenpflege betrieben. Einen Teil seiner Reformen musste er kurz vor seinem Tod 1790 zurücknehmen.
  answers:
  - q: War Maria Theresia Kaiserin?
    a: |
      Zur Kaiserin gekrönt wurde sie nie<<||u:, weil sie die Zeremonie für eine Komödie hielt>>. Die Kaiserwürde erhielt <<1745||c:1765>> ihr Mann Franz Stephan.
  - q: Welche Reformen gehen auf Joseph II. zurück?
    a: |
      Er <<erlaubte Protestanten und Orthodoxen den privaten Gottesdienst||c:führte 1774 eine sechsjährige Unterrichtspflicht ein>> und schloss Hunderte Klöster<<||u:, deren Vermögen neuen Pfarren zugutekam>>. Manches davon widerrief er <<gegen Ende seines Lebens||u:auf Druck des ungarischen Adels>>.
  - q: Wie verlor Österreich Schlesien?
    a: |
      Der Preußenkönig Friedrich II. fiel <<im Jahr von Maria Theresias Regierungsantritt||u:ohne vorherige Kriegserklärung>> dort ein. Am Ende büßte sie <<den größten Teil||c:nur einen kleinen Teil>> des Landes ein.
- sources:
  - |
    Bei der Fotosynthese bilden Pflanzen mithilfe von Lichtenergie aus Kohlendioxid und Wasser Zucker. Der frei werdende Sauerstoff stammt aus dem Wasser. Die Lichtreaktionen laufen an den Thylakoidmembranen der Chloroplasten ab, der Calvin-Zyklus im Stroma. Chlorophyll absorbiert vor allem blaues und rotes Licht.
  - |
    C4-Pflanzen wie Mais, Hirse und Zuckerrohr binden Kohlendioxid zunächst in einer Verbindung mit vier Kohlenstoffatomen. Bei Hitze und starker Sonne sind sie den C3-Pflanzen, zu denen Weizen und Reis zählen, überlegen. In kühlem Klima geht dieser Vorteil verloren, da die Vorfixierung zusätzliche Energie kostet.
  - |
    CAM-Pflanzen, etwa Kakteen und die Ananas, öffnen ihre Spaltöffnungen nachts. Sie speichern das aufgenommene Kohlendioxid als Äpfelsäure und verarbeiten es am Tag weiter. Auf diese Weise verlieren sie wenig Wasser, wachsen allerdings meist recht langsam.
  answers:
  - q: Woher kommt der Sauerstoff bei der Fotosynthese?
    a: |
      Er geht aus dem <<Wasser||c:Kohlendioxid>> hervor<<, das die Pflanze für die Zuckerbildung nutzt||u:, das dazu an einem Mangankomplex gespalten wird>>.
  - q: Sind C4-Pflanzen immer im Vorteil?
    a: |
      Nein, bei Kühle nicht, weil ihr vorgeschalteter Schritt <<mehr Energie verbraucht||u:auf kälteempfindliche Enzyme angewiesen ist>>. Bei Hitze schneidet dagegen etwa <<Mais besser ab als Weizen||c:Reis besser ab als Hirse>>.
  - q: Wie sparen Kakteen Wasser?
    a: |
      Sie nehmen Kohlendioxid <<in der Nacht||c:tagsüber>> auf und lagern es als Äpfelsäure zwischen.<<||u: Zusätzlich schützt sie eine dicke Wachsschicht.>> Ihr Wachstum ist <<in der Regel eher langsam||u:das langsamste aller Landpflanzen>>.
- sources:
  - |
    Der gesetzliche Mindesturlaub beträgt bei einer Sechstagewoche 24 Werktage, bei einer Fünftagewoche entsprechend 20 Tage. Der volle Anspruch entsteht erstmals nach sechs Monaten im Betrieb. Wer im Urlaub erkrankt, bekommt die durch ärztliches Attest nachgewiesenen Tage nicht angerechnet. Ausgezahlt werden darf Urlaub nur, wenn er wegen der Beendigung des Arbeitsverhältnisses nicht mehr genommen werden kann.
  - |
    Schwerbehinderte Menschen haben bei einer Fünftagewoche Anspruch auf fünf zusätzliche Urlaubstage. Für Jugendliche gelten je nach Alter 25 bis 30 Werktage. Tarifverträge sehen häufig mehr als das gesetzliche Minimum vor.
  - |
    In Österreich stehen Beschäftigten fünf Wochen Urlaub im Jahr zu, nach 25 anrechenbaren Dienstjahren sechs. Dort unterbricht eine Erkrankung den Urlaub nur dann, wenn sie länger als drei Kalendertage dauert und dem Arbeitgeber gemeldet wird.
  answers:
  - q: Wie viel Urlaub hat ein Schwerbehinderter in Deutschland bei fünf Arbeitstagen mindestens?
    a: |
      Mindestens <<25||c:29>> Tage, denn zum Grundanspruch kommen fünf Tage hinzu<<||u:, sobald der Ausweis dem Arbeitgeber vorliegt>>. Tarifverträge gehen <<oft||u:immer>> über das Minimum hinaus.
  - q: Was passiert in Deutschland, wenn ich im Urlaub krank werde?
    a: |
      Die Krankheitstage zählen nicht als Urlaub, <<sofern ein Arzt sie bescheinigt||c:auch ohne ärztliche Bescheinigung>>.<<||u: Eigenmächtig anhängen dürfen Sie die Tage aber nicht.>>
  - q: Kann ich mir Urlaub auszahlen lassen?
    a: |
      Das geht nur, wenn <<das Arbeitsverhältnis endet und Sie ihn deshalb nicht mehr nehmen können||c:Sie seit mindestens sechs Monaten im Betrieb sind und es selbst wünschen>>. <<Zur Höhe der Zahlung sagt der Text nichts.||u:Maßgeblich ist der Verdienst der letzten 13 Wochen.>>
- sources:
  - |
    Fritz Langs „Metropolis“ wurde am 10. Januar 1927 in Berlin uraufgeführt. Das Drehbuch schrieb seine damalige Frau Thea von Harbou, die Doppelrolle der Maria und des Maschinenmenschen spielte Brigitte Helm. Der Film fiel beim Publikum durch und wurde bald um etwa ein Viertel gekürzt. 2001 nahm ihn die UNESCO in das Weltdokumentenerbe auf.
  - |
    2008 tauchte in einem Filmmuseum in Buenos Aires eine fast vollständige, stark zerkratzte 16-Millimeter-Kopie auf. Die damit restaurierte Fassung hatte im Februar 2010 auf der Berlinale Premiere. Einige Minuten fehlen bis heute.
  - |
    Friedrich Wilhelm Murnaus „Nosferatu“ von 1922 ist eine nicht genehmigte Bearbeitung des Romans „Dracula“. Bram Stokers Witwe erwirkte ein Urteil, nach dem alle Kopien zu vernichten waren. Einige blieben dennoch erhalten. Gedreht wurde unter anderem in Wismar.
  answers:
  - q: Ist Metropolis heute vollständig erhalten?
    a: |
      <<Nicht ganz, ein paar Minuten bleiben verschollen.||c:Ja, seit der Restaurierung fehlt keine Minute mehr.>> Eine nahezu komplette Kopie fand sich 2008 in Buenos Aires<<||u:, wohin sie ein argentinischer Verleiher gebracht hatte>>.
  - q: Wie wurde Metropolis damals aufgenommen?
    a: |
      Bei den Zuschauern war der Film 1927 ein Misserfolg<<||u:, der die Ufa fast ruinierte>>. Wenig später wurde er um rund <<ein Viertel||c:die Hälfte>> gekürzt.
  - q: Warum sollte Nosferatu vernichtet werden?
    a: |
      <<Murnau||c:Lang>> hatte „Dracula“ ohne Erlaubnis verfilmt, wogegen Stokers Witwe erfolgreich vor Gericht zog. Mehrere Kopien überdauerten <<trotz des Urteils||u:in ausländischen Archiven>>.
- sources:
  - |
    Nach einem Brand im Umspannwerk Hollerfeld waren am Donnerstagabend rund 38.000 Haushalte ohne Strom. Die Störung begann um 18.40 Uhr. Gegen 21 Uhr waren die meisten Kunden wieder versorgt, im Ortsteil Kirchlohe dauerte es bis zum Freitagmorgen. Verletzt wurde niemand. Das Kreiskrankenhaus schaltete auf Notstrom um.
  - |
    Die Polizei hält einen technischen Defekt an einem Transformator für wahrscheinlich, schließt andere Ursachen aber noch nicht aus. Ein Gutachter soll die Anlage am Montag untersuchen. Der Netzbetreiber Auenstrom schätzt den Schaden vorläufig auf 1,5 Millionen Euro. Die Feuerwehr war mit 90 Kräften im Einsatz und befreite zudem sieben Menschen aus Aufzügen.
  - |
    Bereits im Februar war in Hollerfeld der Strom ausgefallen. Damals hatte ein Bagger ein Erdkabel beschädigt; 4000 Haushalte waren zwei Stunden lang betroffen.
  answers:
  - q: Was hat den Stromausfall am Donnerstag verursacht?
    a: |
      Auslöser war <<ein Feuer im Umspannwerk||c:ein von einem Bagger gekapptes Kabel>>. Dahinter steckt laut Polizei <<vermutlich||u:nachweislich>> ein defekter Transformator<<||u:, der schon länger überlastet war>>.
  - q: Wie viele Haushalte waren betroffen und wie lange?
    a: |
      Es traf etwa <<38.000||c:4000>> Haushalte, die meisten für gut zwei Stunden. Kirchlohe musste bis zum nächsten Morgen warten<<||u:, weil dort eine Ersatzleitung fehlt>>.
  - q: Kamen Menschen zu Schaden?
    a: |
      Nein, Verletzte gab es nicht. Sieben Personen mussten aus Fahrstühlen geholt werden, und die Klinik <<lief auf Notstrom||u:verschob Operationen>>.<<||u: Die Anwohner sollten ihre Fenster geschlossen halten.>>
- sources:
  - |
    Die Donau ist mit etwa 2850 Kilometern nach der Wolga der zweitlängste Strom Europas. Sie entsteht bei Donaueschingen aus Brigach und Breg, berührt zehn Staaten und mündet ins Schwarze Meer. An ihren Ufern liegen die Hauptstädte Wien, Bratislava, Budapest und Belgrad.
  - |
    Bei Immendingen versinkt das Donauwasser an vielen Tagen des Jahres vollständig im verkarsteten Kalkgestein. Es tritt rund zwölf Kilometer entfernt im Aachtopf wieder aus und gelangt über den Bodensee in den Rhein. Nachgewiesen wurde die Verbindung 1877 mit Farbstoff, Salz und Schieferöl.
  - |
    Der 1992 vollendete Main-Donau-Kanal führt über 171 Kilometer von Bamberg nach Kelheim. Mit 16 Schleusen überwindet er die europäische Hauptwasserscheide. Umstritten war vor allem der Ausbau im Altmühltal, dem Feuchtgebiete zum Opfer fielen. Heute nutzen ihn auch viele Kreuzfahrtschiffe.
  answers:
  - q: Was hat es mit der Donauversinkung auf sich?
    a: |
      Bei <<Immendingen||c:Kelheim>> verschwindet der Fluss <<an vielen Tagen||u:an rund 155 Tagen>> im Karst. Das Wasser kommt im Aachtopf wieder zutage und fließt letztlich dem Rhein zu<<||u:, wofür es unterirdisch etwa 60 Stunden braucht>>.
  - q: Ist die Donau der längste Fluss Europas?
    a: |
      Nein, die Wolga ist <<noch||u:rund 700 Kilometer>> länger. Die Donau misst ungefähr 2850 Kilometer und berührt <<zehn||c:vier>> Staaten.
  - q: Warum war der Main-Donau-Kanal umstritten?
    a: |
      Im Altmühltal gingen <<Feuchtgebiete||u:Feuchtgebiete und ganze Dörfer>> verloren. Fertig wurde die Verbindung zwischen Bamberg und Kelheim <<1992||c:1877>><<||u:, weit später als geplant>>.
- sources:
  - |
    Konrad Zuse führte am 12. Mai 1941 in Berlin die Z3 vor, einen programmgesteuerten Rechner aus rund 2000 Relais. Die Maschine arbeitete mit binären Gleitkommazahlen und las ihre Befehle von gelochtem Filmstreifen. Sie wurde 1943 bei einem Bombenangriff zerstört; ein Nachbau steht im Deutschen Museum in München. Die ältere Z1 war rein mechanisch und verklemmte sich häufig.
  - |
    Die Z4 brachte Zuse bei Kriegsende ins Allgäu. Von 1950 bis 1955 war sie an die ETH Zürich vermietet. Mit dem Plankalkül entwarf er außerdem eine frühe höhere Programmiersprache, die erst 1972 vollständig veröffentlicht wurde.
  - |
    Der amerikanische ENIAC wurde 1946 der Öffentlichkeit vorgestellt. Er enthielt mehr als 17.000 Elektronenröhren, rechnete im Dezimalsystem und wurde anfangs durch das Umstecken von Kabeln programmiert. Auftraggeber war die US-Armee.
  answers:
  - q: Worin unterschieden sich Z3 und ENIAC?
    a: |
      Die Z3 rechnete <<binär mit Relais, der ENIAC dezimal mit Röhren||c:dezimal mit Röhren, der ENIAC binär mit Relais>>. Der amerikanische Rechner <<wurde fünf Jahre später präsentiert||u:war dadurch um ein Vielfaches schneller>>.
  - q: Existiert die Z3 noch?
    a: |
      Das Original <<fiel 1943 Bomben zum Opfer||c:wurde bei Kriegsende ins Allgäu gerettet>>. In München ist ein Nachbau zu sehen<<||u:, den Zuses Firma selbst anfertigte>>.
  - q: Was wurde aus der Z4?
    a: |
      Sie gelangte zunächst ins Allgäu und ging 1950 <<zur Miete||c:als Geschenk>> an die ETH Zürich, wo sie <<bis 1955 blieb||u:Staumauern berechnete>>.
- sources:
  - |
    Das bayerische Reinheitsgebot geht auf eine Landesordnung zurück, die die Herzöge Wilhelm IV. und Ludwig X. am 23. April 1516 in Ingolstadt erließen. Als Zutaten nannte sie Gerste, Hopfen und Wasser; Hefe wird nicht erwähnt. Ein großer Teil des Textes regelt die Bierpreise. Möglicherweise sollte die Vorschrift auch den Weizen für die Bäcker sichern. Die Bezeichnung „Reinheitsgebot“ kam erst im 20. Jahrhundert auf.
  - |
    1987 entschied der Europäische Gerichtshof, dass Deutschland die Einfuhr anders gebrauter Biere nicht behindern darf. Sie dürfen seither auch hierzulande als Bier verkauft werden. Für heimische Brauereien gelten die Beschränkungen weiter.
  - |
    Die Kölsch-Konvention von 1986 legt fest, dass Kölsch hell, obergärig und hopfenbetont ist. Bis auf wenige Ausnahmen darf es nur in Köln gebraut werden.
  answers:
  - q: Welche Zutaten erlaubte die Verordnung von 1516?
    a: |
      Aufgeführt sind <<Wasser, Hopfen und Gerste||c:Wasser, Hopfen, Gerste und Hefe>>. <<Daneben ging es ausführlich um Preise.||u:Verstöße wurden mit Beschlagnahme bestraft.>>
  - q: Warum wurde das Reinheitsgebot erlassen?
    a: |
      Ein <<denkbares||u:urkundlich belegtes>> Motiv war, den Weizen dem Brotbacken vorzubehalten. Außerdem <<regelten die Herzöge den Bierpreis||u:sollten berauschende Kräuter verschwinden>>.
  - q: Gilt das Gebot auch für Importbier?
    a: |
      Nein, seit einem EuGH-Urteil von <<1987||c:1986>> darf abweichend gebraute Importware als Bier angeboten werden<<||u:; geklagt hatte die EG-Kommission>>. Deutsche Brauer sind <<nach wie vor||c:ebenfalls nicht mehr>> gebunden.
- sources:
  - |
    Am 24. Juni 1948 sperrte die Sowjetunion die Land- und Wasserwege nach West-Berlin. Vorausgegangen war die Währungsreform in den Westzonen. Amerikaner und Briten versorgten die gut zwei Millionen Einwohner daraufhin aus der Luft. Rund zwei Drittel der Fracht bestanden aus Kohle. Die Blockade endete am 12. Mai 1949, die Flüge wurden jedoch bis Ende September fortgesetzt.
  - |
    Gelandet wurde in Tempelhof, Gatow und Tegel, wo im französischen Sektor binnen etwa drei Monaten ein neuer Flugplatz entstand. Britische Flugboote wasserten auf der Havel und brachten vor allem Salz. Der US-Pilot Gail Halvorsen warf an kleinen Fallschirmen Süßigkeiten ab.
  - |
    Die zweite Berlin-Krise begann im November 1958 mit einem Ultimatum Chruschtschows, der den Abzug der Westmächte verlangte. Sie mündete im August 1961 in den Bau der Mauer.
  answers:
  - q: Wann endete die Luftbrücke?
    a: |
      Geflogen wurde bis <<Ende September||c:zum 12. Mai>> 1949<<, also über das Ende der Blockade hinaus||u:, um Vorräte für den Winter anzulegen>>.
  - q: Was wurde nach Berlin geflogen?
    a: |
      Den größten Anteil hatte mit etwa zwei Dritteln <<Kohle||c:Salz>>. Britische Flugboote lieferten hauptsächlich Salz<<||u:, da ihre Rümpfe gegen Korrosion geschützt waren>>, und der Pilot Halvorsen warf <<Süßigkeiten||u:Süßigkeiten und Spielzeug>> ab.
  - q: Was ging der Blockade voraus?
    a: |
      Kurz gesagt <<die Währungsreform in den westlichen Zonen||c:ein Ultimatum Chruschtschows an die Westmächte>>. Im Juni 1948 riegelte die Sowjetunion dann die Wege zu Land und zu Wasser ab<<||u: und berief sich auf technische Störungen>>.
- sources:
  - |
    Rätoromanisch ist seit 1938 die vierte Landessprache der Schweiz; in der Volksabstimmung sprachen sich über 90 Prozent dafür aus. Seit 1996 ist es auch Amtssprache des Bundes, allerdings nur im Verkehr mit Personen dieser Sprache. Etwa 40.000 Menschen geben es als Hauptsprache an. Es gliedert sich in fünf Idiome, von denen das Sursilvan die meisten Sprecher hat.
  - |
    Die gemeinsame Schriftsprache Rumantsch Grischun entwarf 1982 der Zürcher Romanist Heinrich Schmid. Ihre Einführung in den Schulen stiess auf Widerstand, und zahlreiche Gemeinden kehrten zu ihrem Idiom zurück.
  - |
    Ladinisch wird von ungefähr 30.000 Menschen in fünf Dolomitentälern gesprochen, darunter Gröden und das Gadertal. In Südtirol ist es als dritte Landessprache anerkannt. An den ladinischen Schulen wird dort je zur Hälfte auf Deutsch und Italienisch unterrichtet.
  answers:
  - q: Ist Rätoromanisch Amtssprache der Schweiz?
    a: |
      Ja, seit <<1996||c:1938>>, <<aber nur gegenüber Romanischsprachigen||c:und zwar ohne jede Einschränkung>>. Landessprache wurde es schon früher per Volksabstimmung<<||u:, als Signal gegen Mussolinis Ansprüche>>.
  - q: Was ist Rumantsch Grischun?
    a: |
      Das ist eine von Heinrich Schmid 1982 <<entwickelte||u:im Auftrag der Lia Rumantscha entwickelte>> einheitliche Schriftsprache. Viele Gemeinden gaben sie in der Schule wieder auf<< und nutzen ihr eigenes Idiom||u:, weil passende Lehrmittel fehlten>>.
  - q: Wie viele Menschen sprechen Rätoromanisch?
    a: |
      Für rund <<40.000||c:30.000>> Personen ist es die Hauptsprache<<||u:, Tendenz sinkend>>. Das verbreitetste Idiom ist das Sursilvan.
- sources:
  - |
    Der Laacher See in der Osteifel füllt eine Caldera, die vor rund 13.000 Jahren bei einem gewaltigen Ausbruch entstand. Asche gelangte bis nach Schweden und Norditalien. Bimsmassen stauten den Rhein bei Andernach zu einem See auf, der sich nach dem Bruch des Damms in einer Flutwelle entleerte. Am Ostufer steigt noch heute Kohlendioxid auf.
  - |
    Seit 2013 registrieren Seismologen unter der Region schwache Beben in großer Tiefe. Sie könnten auf aufsteigende magmatische Fluide hindeuten. Anzeichen für einen bevorstehenden Ausbruch sehen die Fachleute nicht.
  - |
    Die Maare der Westeifel entstanden durch Explosionen, als Magma auf Grundwasser traf. Das Pulvermaar ist mit etwa 70 Metern der tiefste der Maarseen. Als jüngster Vulkan Deutschlands gilt das Ulmener Maar mit einem Alter von knapp 11.000 Jahren.
  answers:
  - q: Droht am Laacher See ein Ausbruch?
    a: |
      Dafür gibt es nach Einschätzung der Forscher <<keine Hinweise||u:in den nächsten tausend Jahren keine Gefahr>>. Die tiefen Beben <<gehen möglicherweise||u:gehen eindeutig>> auf magmatische Fluide zurück.
  - q: Ist der Laacher See der jüngste Vulkan Deutschlands?
    a: |
      Nein, als solcher gilt das <<Ulmener Maar||c:Pulvermaar>>. Der Laacher Vulkan brach vor etwa <<13.000||c:11.000>> Jahren aus.
  - q: Welche Folgen hatte der Ausbruch?
    a: |
      Die Asche wurde bis Schweden und Norditalien getragen<<||u: und kühlte das Klima jahrelang ab>>. Der Rhein staute sich hinter Bimsmassen, bis <<der Damm nachgab und eine Flut auslöste||u:eine Flut die Siedlungen flussabwärts fortriss>>.
- sources:
  - |
    Die Inflation der Nachkriegsjahre erreichte im November 1923 ihren Höhepunkt, als ein US-Dollar 4,2 Billionen Mark kostete. Das Reich hatte schon den Krieg über Anleihen finanziert und bezahlte nun auch den passiven Widerstand gegen die Ruhrbesetzung mit der Notenpresse. Sparer verloren ihr Vermögen, während Schuldner und Besitzer von Sachwerten profitierten.
  - |
    Am 15. November 1923 wurde die Rentenmark ausgegeben. Eine Rentenmark entsprach einer Billion Papiermark. Gedeckt war sie durch eine Grundschuld auf Landwirtschaft und Gewerbe. 1924 folgte die Reichsmark.
  - |
    Bei der Währungsreform vom 20. Juni 1948 erhielt jeder Bewohner der Westzonen zunächst 40 Deutsche Mark, später weitere 20. Löhne und Mieten wurden im Verhältnis eins zu eins umgestellt, Sparguthaben dagegen stark abgewertet. Die Geldscheine waren in den USA gedruckt worden.
  answers:
  - q: Wie wurde die Hyperinflation beendet?
    a: |
      Im November 1923 kam die <<Rentenmark||c:Reichsmark>>, zum Kurs von eins zu <<einer Billion||c:4,2 Billionen>> Papiermark. Als Sicherheit diente eine Grundschuld<<||u:, weil dem Reich das Gold fehlte>>.
  - q: Wer gewann und wer verlor 1923?
    a: |
      Wer <<Schulden oder Sachwerte hatte||c:sein Geld auf dem Sparbuch hatte>>, stand gut da. Ersparnisse hingegen wurden wertlos<<||u:, was viele in die Arme der Radikalen trieb>>.
  - q: Wie viel Geld bekam man 1948?
    a: |
      In den Westzonen gab es pro Kopf insgesamt <<60||c:40>> D-Mark, verteilt auf zwei Raten<<||u: im Abstand von zwei Monaten>>.
- sources:
  - |
    Caspar David Friedrich wurde 1774 in Greifswald geboren, studierte in Kopenhagen und lebte ab 1798 in Dresden. Sein „Mönch am Meer“ wurde 1810 in Berlin ausgestellt und vom preußischen König gekauft. Der um 1818 gemalte „Wanderer über dem Nebelmeer“ hängt in der Hamburger Kunsthalle. Wen die Rückenfigur darstellt, ist ungeklärt. Bei seinem Tod 1840 war der Maler fast vergessen; erst eine Berliner Ausstellung machte ihn 1906 wieder bekannt.
  - |
    Philipp Otto Runge, 1777 in Wolgast geboren, arbeitete überwiegend in Hamburg. Neben Porträts wie den „Hülsenbeckschen Kindern“ schuf er den unvollendeten Zyklus der „Zeiten“. Über seine Farbenkugel korrespondierte er mit Goethe. Für die Sammlung der Brüder Grimm schrieb er zwei plattdeutsche Märchen auf. Er starb 1810 an Tuberkulose.
  answers:
  - q: Wen zeigt der „Wanderer über dem Nebelmeer“?
    a: |
      <<Das ist nicht geklärt.||c:Es handelt sich gesichert um den Maler selbst.>> Das Bild entstand um 1818<<||u: nach Skizzen aus dem Elbsandsteingebirge>> und befindet sich in Hamburg.
  - q: War Friedrich bis zuletzt berühmt?
    a: |
      Nein, 1840 erinnerte sich kaum noch jemand an ihn<<||u:, da seine Bilder als zu schwermütig galten>>. Wiederentdeckt wurde er 1906 in <<Berlin||c:Dresden>>.
  - q: Was hatte Runge mit Goethe zu tun?
    a: |
      Die beiden tauschten sich <<brieflich||u:bei mehreren Treffen in Weimar>> über Runges Farbenkugel aus. <<Mehr geht aus dem Text dazu nicht hervor.||u:Goethe übernahm das Modell in seine Farbenlehre.>>
- sources:
  - |
    Betriebsvereinbarung Mobiles Arbeiten, Quellmann Versicherungsdienste

    Nach der Probezeit können Beschäftigte bis zu drei Tage pro Woche mobil arbeiten, Auszubildende einen Tag. Dienstag ist Präsenztag für alle. Arbeit aus dem EU-Ausland ist an höchstens 20 Tagen im Jahr möglich und vier Wochen vorher bei der Personalabteilung zu beantragen. Das Unternehmen stellt Notebook und Headset. Für Büromöbel gibt es einmalig bis zu 250 € gegen Beleg.
  answers:
  - q: Kann ich zwei Wochen aus Portugal arbeiten?
    a: |
      <<n:Klingt verlockend!>> Im EU-Ausland sind jährlich bis zu 20 Tage erlaubt. Den Antrag stellst du <<vier||c:zwei>> Wochen vorher bei der Personalabteilung<<||u:, die dir eine A1-Bescheinigung besorgt>>.
  - q: Welche Ausstattung bekomme ich?
    a: |
      Du erhältst <<Laptop und Headset||u:Laptop, Monitor und Headset>>. Möbel werden <<ein einziges Mal||c:jedes Jahr>> mit maximal 250 € bezuschusst, wenn du den Beleg einreichst.
  - q: Ich bin Azubi, die Probezeit ist vorbei. Geht Homeoffice?
    a: |
      Ja, an <<einem Tag||c:drei Tagen>> pro Woche<<||u: nach Absprache mit deinem Ausbilder>>. Dienstags <<musst du aber vor Ort sein||u:findet aber die Teamrunde statt>>. <<n:Frag gern nach, wenn etwas unklar ist.>>
- sources:
  - |
    Stadtbücherei Aldenrode: Leihfristen und Gebühren

    | Medium | Leihfrist | Verlängerungen | Säumnis je Woche |
    |---|---|---|---|
    | Buch | 28 Tage | 2 | 1,00 € |
    | Zeitschrift | 14 Tage | 1 | 0,50 € |
    | Film | 7 Tage | keine | 2,00 € |
    | Brettspiel | 14 Tage | 1 | 1,50 € |

    Jahresausweis 22 €, unter 18 Jahren kostenlos. Vorgemerkte Medien können nicht verlängert werden.
  answers:
  - q: Ich habe zwei Bücher und einen Film eine Woche zu spät. Was kostet das?
    a: |
      <<n:Das passiert den Besten.>> Es fallen zusammen <<4,00||c:3,00>> € an<<||u:, zahlbar am Kassenautomaten>>.
  - q: Kann ich ein Buch verlängern?
    a: |
      Ja, bis zu zweimal, <<solange es niemand vorgemerkt hat||c:auch wenn es vorgemerkt ist>>.<<||u: Das geht bequem über Ihr Onlinekonto.>> <<n:Viel Freude beim Lesen!>>
  - q: Was zahlt mein zwölfjähriger Sohn für den Ausweis?
    a: |
      <<Nichts||c:22 € im Jahr>>. Die Altersgrenze liegt bei 18 Jahren<<||u:, und zur Anmeldung braucht er Ihre Unterschrift>>.
- sources:
  - |
    Hausratversicherung Talwacht Komfort, Auszug

    Versichert sind Schäden durch Feuer, Leitungswasser, Einbruchdiebstahl und Sturm ab Windstärke 8. Überschwemmung ist nur mit dem Baustein Elementar gedeckt. Fahrräder sind bei Diebstahl bis 1.200 € versichert, wenn sie angeschlossen waren. Für Bargeld außerhalb eines Tresors gilt eine Grenze von 500 €. Die Selbstbeteiligung beträgt 150 € je Schaden. Diebstähle sind unverzüglich der Polizei anzuzeigen.
  answers:
  - q: Mein angeschlossenes Rad im Wert von 900 € wurde gestohlen.
    a: |
      <<n:Wie ärgerlich!>> Nach Abzug des Selbstbehalts bleiben <<750||c:1.050>> €. Zeigen Sie den Diebstahl sofort bei der Polizei an<<||u: und halten Sie die Rahmennummer bereit>>.
  - q: Ist Hochwasser mitversichert?
    a: |
      <<Nur wenn Sie den Baustein Elementar haben.||c:Ja, das gehört zum Grundschutz.>> <<Was er kostet, steht nicht im Auszug.||u:Er greift nach einer Wartezeit von einem Monat.>>
  - q: Wie ist Bargeld bei einem Einbruch geschützt?
    a: |
      Liegt es nicht im Tresor, ist bei <<500||c:1.200>> € Schluss.<<||u: Im Tresor ist es unbegrenzt versichert.>> <<n:Ich helfe gern bei der Schadenmeldung.>>
- sources:
  - |
    Versionshinweise Belegfuchs 5.2

    Neu: Export von E-Rechnungen (alle Tarife) und automatischer Bankabgleich (nur Tarif Profi). Behoben: Rundungsfehler bei Skonto; Absturz beim Import von CSV-Dateien über 50 MB. Bekanntes Problem: Unter macOS bleibt die Druckvorschau mitunter leer. Als Behelf kann der Beleg als PDF gespeichert werden. Die Unterstützung für 32-Bit-Systeme endet mit Version 6.0.
  answers:
  - q: Meine Druckvorschau am Mac ist leer.
    a: |
      <<n:Danke für den Hinweis.>> Der Fehler ist <<bekannt||c:in 5.2 behoben>><<||u: und wird mit dem nächsten Update beseitigt>>. Speichern Sie den Beleg ersatzweise als PDF.
  - q: Was ist neu in 5.2?
    a: |
      - <<E-Rechnungen||u:XRechnung und ZUGFeRD>> lassen sich in jedem Tarif exportieren.
      - Der automatische Bankabgleich steht <<im Tarif Profi||c:in allen Tarifen>> bereit.
  - q: Läuft das Programm noch auf 32 Bit?
    a: |
      Ja, <<erst mit Version 6.0||u:erst im kommenden Frühjahr>> ist damit Schluss.<<||u: Ihre Daten werden beim Umstieg automatisch übernommen.>> <<n:Kann ich sonst etwas klären?>>
- sources:
  - |
    Protokoll der Vorstandssitzung, Ruderclub Weißenau, 14. Oktober

    Anwesend: Frau Tetzlaff (Vorsitz), Herr Brandhorst (Kasse), Frau Yildirim (Jugend). Der Kauf eines gebrauchten Vierers für 8.400 € wird einstimmig beschlossen. Die Stegsanierung wird vertagt, da erst ein Angebot vorliegt; Herr Brandhorst holt bis 15. November zwei weitere ein. Der Mitgliederversammlung wird vorgeschlagen, den Jahresbeitrag von 240 auf 264 € anzuheben.
  answers:
  - q: Steigt der Beitrag?
    a: |
      Der Vorstand <<schlägt eine Erhöhung um zehn Prozent vor||c:hat eine Erhöhung um zehn Prozent in Kraft gesetzt>>, auf dann 264 € im Jahr<<||u:, um das neue Boot zu finanzieren>>.
  - q: Wie geht es mit dem Steg weiter?
    a: |
      Die Entscheidung ist aufgeschoben, weil <<bisher nur ein Angebot da ist||u:das Angebot zu teuer war>>. <<Herr Brandhorst||c:Frau Tetzlaff>> besorgt bis Mitte November zwei weitere.
  - q: Was wurde angeschafft?
    a: |
      Beschlossen wurde ohne Gegenstimme, für 8.400 € einen <<gebrauchten||c:fabrikneuen>> Vierer zu kaufen<<||u:, der vor allem der Jugend dienen soll>>. <<n:Soll ich das ganze Protokoll zusammenfassen?>>
- chat:
  - system: Du bist der Assistent der Uferbank.
  - user: Ich habe meine Karte verloren, bitte sperren.
  - call: |
      block_card {"card_id": "K-2290", "reason": "lost"}
    result: |
      {"blocked": true, "last4": "6104", "replacement": {"ordered": false, "fee_eur": 12, "delivery_business_days": "5-7"}, "last_transaction": {"merchant": "Bäckerei Sommerfeld", "amount_eur": 6.8, "date": "2025-06-02"}}
  answers:
  - a: |
      <<n:Gut, dass Sie sich melden.>> Die Karte mit der Endung <<6104||c:2290>> ist gesperrt. Eine neue <<ist noch nicht bestellt||c:ist bereits unterwegs>>.<<||u: Mit dem Handy können Sie weiter bezahlen.>>
  - q: Bitte sperren Sie meine verlorene Karte. Was war die letzte Zahlung?
    a: |
      Die Sperre ist aktiv. Zuletzt gingen am 2. Juni <<6,80||c:12>> € an die Bäckerei Sommerfeld<<||u:, kontaktlos bezahlt>>. <<n:Kommt Ihnen das bekannt vor?>>
  - q: Karte weg, bitte sperren. Was kostet Ersatz?
    a: |
      Erledigt<<||u:, auch die Polizei ist informiert>>. Eine Ersatzkarte kostet 12 € und kommt in fünf bis sieben Werktagen<<||u:, die PIN bleibt dieselbe>>. <<n:Möchten Sie eine bestellen?>>
- chat:
  - system: Du gibst Fahrplanauskunft für die Moorlandbahn.
  - user: Wie komme ich heute Abend von Torfhausen nach Seebeck?
  - call: |
      find_connections {"from": "Torfhausen", "to": "Seebeck", "after": "18:00"}
    result: |
      {"connections": [{"dep": "18:12", "arr": "19:40", "changes": 1, "via": "Birkrode", "price_eur": 14.5, "bike_spaces": 0}, {"dep": "19:05", "arr": "20:10", "changes": 0, "price_eur": 19.0, "bike_spaces": 4, "platform": "3"}]}
  answers:
  - a: |
      Sie können um 18:12 Uhr mit Umstieg in Birkrode fahren<<||u:, wo Sie acht Minuten Aufenthalt haben>>, oder um 19:05 Uhr direkt. Die Direktfahrt ist <<kürzer, aber teurer||c:kürzer und billiger>>. <<n:Welche darf es sein?>>
  - q: Ich möchte nach 18 Uhr mit Fahrrad von Torfhausen nach Seebeck.
    a: |
      Nehmen Sie den Zug um <<19:05||c:18:12>> Uhr, dort gibt es vier Radplätze<<||u: im letzten Wagen>>. Die Fahrt kostet 19 €<<||u: einschließlich Fahrradkarte>>.
  - q: Wann bin ich frühestens in Seebeck, wenn ich nach 18 Uhr in Torfhausen starte?
    a: |
      Um <<19:40||c:20:10>> Uhr, mit einmaligem Umsteigen. <<Das Gleis ist für diese Verbindung nicht angegeben.||u:Der Zug fährt heute pünktlich von Gleis 1 ab.>> <<n:Gute Reise!>>
