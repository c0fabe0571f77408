- sources:
  - |
    Heinrich Schliemann
    Der mecklenburgische Pfarrerssohn Heinrich Schliemann wurde als Kaufmann in Russland reich. Auf Anregung des Briten Frank Calvert grub er ab 1870 auf dem Hügel Hisarlık, den er für Troja hielt. 1873 fand er einen Goldschatz, den er König Priamos zuschrieb und heimlich außer Landes brachte; die Stücke sind nachweislich etwa tausend Jahre älter als angenommen. Seit 1945 befinden sie sich in Moskau.
  - |
    Howard Carter
    Howard Carter kam als Zeichner nach Ägypten und grub später im Auftrag Lord Carnarvons im Tal der Könige. Im November 1922, in der letzten bewilligten Saison, stieß er auf das fast unversehrte Grab Tutanchamuns. Die Bergung der über 5000 Gegenstände dauerte zehn Jahre. Carnarvon starb 1923 nach einem entzündeten Mückenstich, woraus Zeitungen einen Fluch machten. Carter selbst lebte bis 1939.
  - |
    Robert Koldewey
    Der Architekt Robert Koldewey leitete von 1899 bis 1917 die Ausgrabungen in Babylon. Er legte das Ischtar-Tor frei, dessen glasierte Ziegelbrocken in Hunderten Kisten nach Berlin gelangten und dort bis 1930 zusammengesetzt wurden. In einem Gewölbebau glaubte er die Hängenden Gärten gefunden zu haben; heute wird dieser meist als Lagerhaus gedeutet.
  answers:
  - q: Gehörte der von Schliemann gefundene Schatz dem Priamos?
    a: |
      Nein, das <<1873||c:1922>> entdeckte Gold ist erwiesenermaßen rund ein Jahrtausend <<älter||c:jünger>>, als Schliemann glaubte, und wird seit 1945 <<in Moskau||u:im Moskauer Puschkin-Museum>> verwahrt.
  - q: In wessen Auftrag grub Carter im Tal der Könige?
    a: |
      Carter arbeitete dort für <<Lord Carnarvon||c:Frank Calvert>>, der <<im Jahr||c:zehn Jahre>> nach der Entdeckung von Tutanchamuns Grab starb, nachdem sich ein Mückenstich <<entzündet hatte||u:beim Rasieren entzündet hatte>>.
  - q: Hat Koldewey die Hängenden Gärten gefunden?
    a: |
      Koldewey <<war überzeugt, sie in einem Gewölbebau entdeckt zu haben||u:entdeckte sie in einem Gewölbebau mit einem eigenen Brunnen>>, doch sieht man darin inzwischen überwiegend <<einen Speicher||c:einen Tempel>>. Seine Grabungen in Babylon endeten <<1917||u:wegen des Krieges>>.
- sources:
  - |
    Totes Meer
    Das Ufer des Toten Meeres liegt mehr als 430 Meter unter dem Meeresspiegel und ist die tiefste frei zugängliche Stelle der Landoberfläche. Der Salzgehalt beträgt rund ein Drittel, sodass nur Mikroorganismen darin leben. Weil dem Jordan Wasser entnommen wird und Mineralwerke Sole verdunsten lassen, sinkt der Pegel jährlich um etwa einen Meter. An den Ufern sind Tausende Einsturzlöcher entstanden.
  - |
    Großer Salzsee
    Der Große Salzsee in Utah ist der Rest des eiszeitlichen Lake Bonneville und im Mittel keine fünf Meter tief. Seit 1959 teilt ihn ein Bahndamm; die salzigere Nordhälfte wird von Mikroben rötlich gefärbt. Salzkrebschen und Fliegen ernähren Millionen Zugvögel. 2022 wurde ein Rekordtiefstand gemessen. Mediziner warnen, dass Staub vom trockenen Seegrund die Gesundheit gefährden könnte.
  - |
    Neusiedler See
    Der Neusiedler See liegt zum größeren Teil in Österreich, zum kleineren in Ungarn. Er ist leicht salzig, kaum zwei Meter tief und wird überwiegend von Niederschlägen gespeist. Einen natürlichen Abfluss hat er nicht. In den 1860er Jahren trocknete er vollständig aus, und auf dem Grund wurde Ackerbau versucht. Sein Schilfgürtel gehört zu den größten Europas.
  answers:
  - q: Warum sinkt der Wasserspiegel des Toten Meeres?
    a: |
      Der Pegel fällt um ungefähr einen Meter pro <<Jahr||c:Jahrzehnt>>, da <<Wasser aus dem Jordan abgezweigt wird||u:der Jordan für Israels Felder abgezweigt wird>> und <<Betriebe zur Mineralgewinnung Sole eindunsten||u:Sole durch Tausende Einsturzlöcher versickert>>.
  - q: Warum hat der Große Salzsee zwei Farben?
    a: |
      Ein <<1959||c:2022>> entstandener Eisenbahndamm trennt den See in zwei Teile, von denen der <<nördliche||c:südliche>> mehr Salz enthält und durch <<Kleinstlebewesen||c:Staub vom Seegrund>> einen Rotton annimmt.
  - q: War der Neusiedler See schon einmal ausgetrocknet?
    a: |
      Ja, in den 1860er Jahren war der <<hauptsächlich von Niederschlägen gefüllte||c:hauptsächlich von Flüssen gefüllte>> See ganz ohne Wasser, und man versuchte, auf seinem Boden <<Felder zu bestellen||u:Reis anzubauen>>. Heute besitzt er <<einen der ausgedehntesten||u:den ausgedehntesten>> Schilfgürtel Europas.
- sources:
  - |
    Marie Curie
    Marie Curie, 1867 in Warschau geboren, ging 1891 zum Studium nach Paris. Mit ihrem Mann Pierre entdeckte sie 1898 in Pechblende die Elemente Polonium und Radium. Den Physiknobelpreis von 1903 teilten beide mit Henri Becquerel, den Chemiepreis von 1911 erhielt sie allein. Im Ersten Weltkrieg richtete sie Röntgenwagen ein. Sie starb 1934 an einer Blutkrankheit, die wahrscheinlich von der Strahlung herrührte.
  - |
    Irène Joliot-Curie
    Die ältere Tochter der Curies half schon als Jugendliche in Lazaretten beim Röntgen. 1934 erzeugte sie mit ihrem Mann Frédéric Joliot erstmals künstlich radioaktive Stoffe, indem sie Aluminium mit Alphateilchen beschoss. Dafür bekamen beide 1935 den Nobelpreis für Chemie. 1936 gehörte sie einige Monate der französischen Regierung an, obwohl Frauen noch nicht wählen durften. Sie starb 1956 an Leukämie.
  - |
    Maria Goeppert-Mayer
    Maria Goeppert wuchs in Göttingen auf, promovierte dort bei Max Born und zog 1930 mit ihrem Mann in die USA. Viele Jahre forschte sie ohne Gehalt, weil Universitäten keine Ehepaare anstellten. Ihr Schalenmodell erklärt, warum bestimmte Atomkerne besonders stabil sind. Unabhängig von ihr fand es Hans Jensen, mit dem sie 1963 den Physiknobelpreis erhielt.
  answers:
  - q: Welche Nobelpreise erhielt Marie Curie?
    a: |
      Curie wurde 1903 zusammen mit ihrem Mann und <<Henri Becquerel||c:Frédéric Joliot>> in Physik und acht Jahre später <<als einzige Preisträgerin||c:gemeinsam mit ihrer Tochter>> in Chemie geehrt<<, also in zwei verschiedenen Fächern||u:, was vor ihr niemand geschafft hatte>>.
  - q: Woran starb Marie Curie?
    a: |
      Die <<aus Warschau||c:aus Paris>> gebürtige Forscherin erlag 1934 einer <<Erkrankung des Blutes, die vermutlich eine Folge der Strahlung war||u:Erkrankung des Blutes, die sie sich in ihren Röntgenwagen zugezogen hatte||u:Erkrankung des Blutes, die eine direkte Folge der Strahlung war>>.
  - q: Warum arbeitete Maria Goeppert-Mayer lange unbezahlt?
    a: |
      Die Physikerin, die <<bei Max Born||c:bei Hans Jensen>> ihren Doktor gemacht hatte, blieb über viele Jahre ohne Gehalt, da die <<Hochschulen||u:Hochschulen in der Wirtschaftskrise>> <<nicht beide Ehepartner beschäftigten||u:keine Deutschen beschäftigten>>.
- sources:
  - |
    Stille Nacht, heilige Nacht
    Das Lied erklang erstmals am Heiligen Abend 1818 in Oberndorf bei Salzburg. Den Text hatte der Hilfspriester Joseph Mohr zwei Jahre zuvor in Mariapfarr geschrieben, die Melodie stammt vom Lehrer Franz Xaver Gruber. Begleitet wurde es auf der Gitarre; dass Mäuse die Orgel beschädigt hätten, ist eine unbelegte Erzählung. Zillertaler Sängerfamilien machten es bekannt. Von den sechs Strophen werden meist drei gesungen.
  - |
    O du fröhliche
    Johannes Daniel Falk dichtete das Lied um 1815 in Weimar für die verwaisten Kinder, um die er sich kümmerte. Als Melodie wählte er ein Marienlied, das angeblich aus Sizilien stammt. Ursprünglich galt je eine Strophe Weihnachten, Ostern und Pfingsten. Die heutige zweite und dritte Strophe fügte sein Mitarbeiter Heinrich Holzschuher später hinzu.
  - |
    Der Mond ist aufgegangen
    Das „Abendlied“ von Matthias Claudius erschien 1779 in einem Musenalmanach und hat sieben Strophen. Als Vorlage diente ein Gedicht Paul Gerhardts. Unter den mehr als siebzig Vertonungen setzte sich die von Johann Abraham Peter Schulz aus dem Jahr 1790 durch. Ob Claudius den Text in Wandsbek oder in Darmstadt schrieb, ist nicht geklärt.
  answers:
  - q: Wer hat „Stille Nacht“ komponiert?
    a: |
      Die Musik schrieb <<der Lehrer Franz Xaver Gruber||c:der Hilfspriester Joseph Mohr||u:der Arnsdorfer Organist Franz Xaver Gruber>>, und zum ersten Mal gesungen wurde das Lied an Heiligabend 1818 in <<Oberndorf||c:Mariapfarr>>.
  - q: Warum wurde „Stille Nacht“ mit der Gitarre begleitet?
    a: |
      <<Einer nicht belegten Geschichte zufolge hatten Mäuse die Orgel beschädigt.||u:Man griff zur Gitarre, weil Mäuse die Orgel der Kirche beschädigt hatten.>> Verbreitet wurde das <<sechsstrophige||c:siebenstrophige>> Lied durch Sängerfamilien <<aus dem Zillertal||u:auf der Leipziger Messe>>.
  - q: War „O du fröhliche“ immer ein reines Weihnachtslied?
    a: |
      Nein, in der Fassung, die <<Johannes Daniel Falk||c:Heinrich Holzschuher>> etwa 1815 für <<Waisenkinder||u:Waisen der Völkerschlacht>> verfasste, war neben Weihnachten auch Ostern und Pfingsten <<jeweils eine Strophe||c:jeweils ein Strophenpaar>> gewidmet.
- sources:
  - |
    Rumble in the Jungle
    Am 30. Oktober 1974 besiegte Muhammad Ali in Kinshasa den bis dahin ungeschlagenen Weltmeister George Foreman durch K. o. in der achten Runde. Der Kampf war wegen einer Augenbrauenverletzung Foremans um fünf Wochen verschoben worden und begann mit Rücksicht auf das US-Fernsehpublikum vor Tagesanbruch. Ali lehnte sich in die Seile und ließ den Gegner müde werden. Jeder Boxer erhielt fünf Millionen Dollar.
  - |
    Thrilla in Manila
    Im dritten Duell mit Joe Frazier verteidigte Ali am 1. Oktober 1975 auf den Philippinen seinen Titel. In der Halle herrschte extreme Hitze. Nach der vierzehnten Runde nahm Trainer Eddie Futch den fast nichts mehr sehenden Frazier gegen dessen Willen aus dem Kampf. Ali sagte später, er sei dem Tod nie näher gewesen. Viele Journalisten halten das Duell für das härteste der Boxgeschichte.
  - |
    Max Schmeling
    Max Schmeling wurde 1930 Weltmeister im Schwergewicht, weil sein Gegner Jack Sharkey wegen eines Tiefschlags disqualifiziert wurde. 1936 schlug er in New York überraschend Joe Louis in der zwölften Runde, verlor aber den Rückkampf 1938 nach gut zwei Minuten. Nach dem Krieg wurde er Getränkeunternehmer und unterstützte Louis finanziell.
  answers:
  - q: Wie gewann Ali gegen Foreman?
    a: |
      Ali ließ sich in <<Kinshasa||c:Manila>> in die <<Seile||u:eigens gelockerten Seile>> zurückfallen, bis der zuvor unbesiegte Foreman ermüdete, und schlug ihn in Runde <<acht||c:zwölf>> k. o.
  - q: Wie endete der „Thrilla in Manila“?
    a: |
      Der Kampf, <<für viele Journalisten der härteste überhaupt||u:der härteste, den es im Boxen je gegeben hat>>, ging an Ali, weil Trainer Eddie Futch den kaum noch sehfähigen Frazier nach vierzehn Runden <<trotz dessen Widerspruchs||c:auf dessen Bitte hin||u:auf Anraten des Ringarztes>> nicht weiterboxen ließ.
  - q: Wie wurde Max Schmeling Weltmeister?
    a: |
      Schmeling kam <<1930||c:1936>> zum Titel im Schwergewicht, als man <<Jack Sharkey||c:Joe Louis>> nach einem <<zu tief angesetzten Schlag||u:Tiefschlag in der vierten Runde>> vom Kampf ausschloss.
- sources:
  - |
    Eiffelturm
    Der Eiffelturm wurde in gut zwei Jahren für die Weltausstellung 1889 aus Schmiedeeisen errichtet. Der erste Entwurf stammte von Maurice Koechlin und Émile Nouguier, zwei Ingenieuren Gustave Eiffels. Zahlreiche Künstler protestierten gegen den Bau. Die Konzession galt nur zwanzig Jahre, wurde aber verlängert, weil sich der Turm als Funkstation bewährte. Bis 1930 war er das höchste Bauwerk der Welt.
  - |
    Atomium
    Das 102 Meter hohe Atomium entstand zur Brüsseler Weltausstellung 1958 nach einer Idee des Ingenieurs André Waterkeyn. Seine neun Kugeln stellen die milliardenfach vergrößerte Elementarzelle eines Eisenkristalls dar. Eigentlich sollte es nach der Ausstellung abgebaut werden, blieb aber wegen seiner Beliebtheit stehen. Bei der 2006 beendeten Sanierung wurde die Aluminiumhaut durch Edelstahl ersetzt. Nicht alle Kugeln sind zugänglich.
  - |
    Crystal Palace
    Der Gärtner Joseph Paxton entwarf für die Londoner Weltausstellung 1851 eine Halle aus Gusseisen und Glas, die aus vorgefertigten Teilen in wenigen Monaten im Hyde Park aufgebaut wurde. Danach versetzte man sie in vergrößerter Form nach Sydenham. Im November 1936 brannte sie nieder; die Ursache wurde nie ermittelt. Ein Fußballverein trägt ihren Namen.
  answers:
  - q: Warum wurde der Eiffelturm nicht wieder abgerissen?
    a: |
      Die zunächst auf <<zwanzig||c:zwei>> Jahre befristete Genehmigung wurde verlängert, weil der Turm <<sich für den Funkverkehr als nützlich erwies||c:bei den Künstlern der Stadt so beliebt war||u:dem Militär zum Abhören deutscher Funksprüche diente>>.
  - q: Was stellt das Atomium dar?
    a: |
      Das von <<André Waterkeyn||c:Maurice Koechlin>> erdachte Bauwerk zeigt mit neun Kugeln die Elementarzelle eines <<Eisenkristalls||c:Aluminiumkristalls>> <<in milliardenfacher Vergrößerung||u:als Sinnbild friedlicher Kernkraft>>.
  - q: Warum brannte der Crystal Palace ab?
    a: |
      <<Was das Feuer auslöste, konnte nie festgestellt werden.||u:Ausgelöst wurde das Feuer von einem schadhaften Kabel.>> Die von dem <<Gärtner||u:Gewächshausbauer>> Joseph Paxton geplante Halle stand bei dem Brand von 1936 <<längst in Sydenham||c:noch im Hyde Park>>.
- sources:
  - |
    Kaiserpinguin
    Der Kaiserpinguin ist die größte lebende Pinguinart und brütet im antarktischen Winter auf dem Meereis. Das Männchen trägt das einzige Ei rund zwei Monate auf den Füßen und frisst in dieser Zeit nichts, während das Weibchen im Meer jagt. Gegen die Kälte drängen sich die Tiere dicht zusammen. Nachgewiesen sind Tauchgänge von über 500 Metern. Viele Kolonien wurden erst auf Satellitenbildern entdeckt.
  - |
    Königspinguin
    Königspinguine brüten auf eisfreien subantarktischen Inseln wie Südgeorgien. Sie bauen kein Nest, und beide Eltern wechseln sich beim Brüten ab. Da die Aufzucht mehr als ein Jahr dauert, bringt ein Paar höchstens zwei Junge in drei Jahren groß. Die braunen Küken hielten frühe Seefahrer für eine eigene Art. Hauptnahrung sind Laternenfische, die sie meist tagsüber erbeuten.
  - |
    Galápagospinguin
    Der etwa 50 Zentimeter große Galápagospinguin ist der einzige Pinguin, der auch knapp nördlich des Äquators brütet. Kalte Meeresströmungen versorgen ihn mit Sardinen und Sardellen. Seine Eier legt er in schattige Lavaspalten. In starken El-Niño-Jahren bleibt die Nahrung aus; 1982/83 schrumpfte der Bestand um mehr als zwei Drittel. Er zählt zu den seltensten Pinguinen.
  answers:
  - q: Wer brütet bei den Kaiserpinguinen das Ei aus?
    a: |
      Das übernimmt <<das Männchen||c:abwechselnd jedes Elternteil>>, das das Ei ungefähr zwei Monate lang auf seinen Füßen hält und dabei <<ganz ohne Nahrung auskommt||u:fast sein halbes Gewicht verliert>>, während das Weibchen <<zur Jagd im Meer ist||u:im Meer Laternenfische jagt>>.
  - q: Wie tief tauchen Kaiserpinguine?
    a: |
      Die <<größten||c:zweitgrößten>> aller heutigen Pinguine erreichen beim Tauchen nachweislich Tiefen von <<mehr als||c:höchstens>> 500 Metern<< und ziehen ihre Brut auf dem Meereis der Antarktis heran||u: und bleiben dabei bis zu zwanzig Minuten unter Wasser>>.
  - q: Wie können Pinguine am Äquator leben?
    a: |
      Dem Galápagospinguin, <<einer der seltensten Pinguinarten||u:der seltensten aller Pinguinarten>>, liefern <<kalte Strömungen||u:Humboldt- und Cromwellstrom>> Sardinen und Sardellen, und für sein Gelege nutzt er <<beschattete||c:sonnige>> Spalten in der Lava.
- sources:
  - |
    Wiener Kongress
    Von September 1814 bis Juni 1815 ordneten die Mächte unter dem Vorsitz des österreichischen Außenministers Metternich Europa neu. Am heftigsten stritten sie über Polen und Sachsen. Preußen erhielt das Rheinland, Westfalen und den nördlichen Teil Sachsens. An die Stelle des alten Reichs trat der Deutsche Bund. Frankreich, vertreten durch Talleyrand, verhandelte bald gleichberechtigt mit. Die Schlussakte wurde neun Tage vor Waterloo unterzeichnet.
  - |
    Berliner Kongress
    Im Sommer 1878 berieten die Großmächte einen Monat lang über den Balkan, nachdem Russland das Osmanische Reich besiegt hatte. Gastgeber Bismarck bezeichnete sich als ehrlichen Makler. Serbien, Rumänien und Montenegro wurden als unabhängig anerkannt, Österreich-Ungarn durfte Bosnien besetzen. Russland fühlte sich um seinen Sieg betrogen, und das Verhältnis zu Deutschland kühlte ab.
  - |
    Karlsbader Beschlüsse
    Nach dem Mord des Studenten Karl Ludwig Sand an dem Schriftsteller Kotzebue ließ Metternich 1819 in Karlsbad Maßnahmen gegen die liberale Bewegung vereinbaren. Die Burschenschaften wurden verboten, die Universitäten überwacht, und Schriften bis zu zwanzig Druckbogen unterlagen der Vorzensur. Eine Untersuchungskommission nahm in Mainz ihre Arbeit auf. Aufgehoben wurden die Beschlüsse im April 1848.
  answers:
  - q: Was bekam Preußen auf dem Wiener Kongress?
    a: |
      Auf dem von <<Metternich||c:Bismarck>> geleiteten Kongress wurden Preußen neben dem Rheinland und Westfalen auch <<der Norden Sachsens||c:ganz Sachsen||u:Nordsachsen und Vorpommern>> zugesprochen.
  - q: Welche Rolle spielte Bismarck auf dem Berliner Kongress?
    a: |
      Bismarck richtete das Treffen <<1878||c:1819>> aus und <<sah sich nach eigenen Worten als ehrlicher Makler||u:vermittelte dort als ehrlicher Makler völlig unparteiisch>>. Russland <<glaubte sich um seinen Sieg gebracht||u:trat aus Ärger aus dem Bündnis aus>>, und seine Beziehungen zu Deutschland verschlechterten sich.
  - q: Welche Schriften wurden nach den Karlsbader Beschlüssen vorab zensiert?
    a: |
      Vor dem Erscheinen geprüft wurden Veröffentlichungen mit <<höchstens||c:mehr als>> zwanzig Druckbogen<<, und diese Regelung blieb bis ins Frühjahr 1848 bestehen||u:, weil man dicke Bücher für zu teuer und daher harmlos hielt>>. Vorausgegangen war die Ermordung Kotzebues <<durch einen Studenten||u:in dessen Mannheimer Haus>>.
- sources:
  - |
    Die Leiden des jungen Werthers
    Goethe schrieb den Briefroman Anfang 1774 nach eigener Angabe in vier Wochen. Er verarbeitete darin seine Neigung zu Charlotte Buff, die er in Wetzlar kennengelernt hatte, und den Tod seines Bekannten Jerusalem. Das Buch erschien anonym in Leipzig, wo der Stadtrat es im Jahr darauf verbot. Leser kleideten sich wie der Held in Blau und Gelb. Napoleon will es siebenmal gelesen haben.
  - |
    Die Räuber
    Schiller verfasste sein erstes Drama großenteils als Zögling der Stuttgarter Karlsschule und ließ es 1781 auf eigene Kosten drucken. Zur Uraufführung im Januar 1782 reiste er ohne Urlaub nach Mannheim. Der Intendant Dalberg hatte die Handlung ins späte Mittelalter verlegen lassen. Nach einer zweiten unerlaubten Reise erhielt Schiller vierzehn Tage Arrest, später ein Schreibverbot; im September floh er.
  - |
    Nathan der Weise
    Lessing schrieb das Versdrama 1779, nachdem ihm der Braunschweiger Herzog weitere theologische Streitschriften untersagt hatte. Es spielt in Jerusalem zur Zeit der Kreuzzüge. Die Ringparabel übernahm er von Boccaccio, und als Vorbild der Titelfigur gilt sein Freund Moses Mendelssohn. Die Uraufführung fand erst 1783 in Berlin statt, zwei Jahre nach Lessings Tod.
  answers:
  - q: Wie lange schrieb Goethe am „Werther“?
    a: |
      <<Wie Goethe selbst angab,||u:Wie seine Tagebücher zeigen,>> entstand der Briefroman zu Beginn des Jahres 1774 binnen <<vier Wochen||c:vierzehn Tagen>>; gedruckt wurde er <<ohne Verfassernamen||u:bei Weygand>> in Leipzig.
  - q: Wo wurden „Die Räuber“ uraufgeführt?
    a: |
      Schillers Erstling kam Anfang 1782 <<in Mannheim||c:in Stuttgart||u:am Mannheimer Nationaltheater>> auf die Bühne, und der Dichter fuhr <<ohne Erlaubnis||c:mit bewilligtem Urlaub>> zu der Vorstellung.
  - q: Hat Lessing die Ringparabel selbst erfunden?
    a: |
      Nein, Lessing entlehnte die Parabel für sein 1779 entstandenes Drama <<bei Boccaccio||c:bei Moses Mendelssohn||u:aus Boccaccios „Decamerone“>>; die erste Aufführung des Stücks in Berlin <<erlebte er nicht mehr||u:fand beim Publikum wenig Anklang>>.
- sources:
  - |
    Kilimandscharo
    Der Kilimandscharo in Tansania ist mit 5895 Metern das höchste Bergmassiv Afrikas und besteht aus den Vulkanen Kibo, Mawenzi und Shira. Den Gipfel erreichten 1889 der Leipziger Hans Meyer und der Österreicher Ludwig Purtscheller; für Meyer war es der dritte Versuch. Seit 1912 hat die Eiskappe über vier Fünftel ihrer Fläche verloren, was Forscher vor allem auf geringere Niederschläge zurückführen.
  - |
    Mount Kenia
    Der 5199 Meter hohe Mount Kenia ist ein erloschener Vulkan knapp südlich des Äquators. Als der Missionar Ludwig Krapf 1849 von Schnee auf dem Berg berichtete, glaubte man ihm in Europa nicht. Die Hauptspitze Batian, die nur kletternd erreichbar ist, bestieg 1899 Halford Mackinder mit zwei Begleitern. Den Kikuyu gilt der Berg als Sitz ihres Gottes Ngai.
  - |
    Ruwenzori
    Das Ruwenzori-Gebirge an der Grenze zwischen Uganda und dem Kongo ist anders als die übrigen Hochgebirge Ostafrikas nicht vulkanischen Ursprungs. Sein höchster Punkt, die Margherita-Spitze, misst 5109 Meter und wurde 1906 vom Herzog der Abruzzen bestiegen. Die Gipfel stecken meist in Wolken. Manche setzen das Gebirge mit den antiken Mondbergen gleich.
  answers:
  - q: Wer bestieg den Kilimandscharo zuerst?
    a: |
      Den Gipfel des höchsten afrikanischen Massivs erreichten <<1889||c:1899>> Ludwig Purtscheller und der Leipziger <<Hans Meyer||u:Verleger Hans Meyer>>, der es zuvor schon <<zweimal||c:dreimal>> versucht hatte.
  - q: Warum schwindet das Eis auf dem Kilimandscharo?
    a: |
      Dass die Eisfläche seit 1912 um <<mehr||c:weniger>> als 80 Prozent zurückgegangen ist, liegt nach Einschätzung von Forschern hauptsächlich <<daran, dass weniger Niederschlag fällt||c:an der Wärme des Vulkans Kibo||u:daran, dass Rodungen den Niederschlag senken>>.
  - q: Ist der Ruwenzori ein Vulkan?
    a: |
      Nein, im Unterschied zu den anderen ostafrikanischen Hochgebirgen ist er <<nicht durch Vulkanismus||u:durch Hebung einer Gneisscholle>> entstanden. Das bis zu <<5109||c:5199>> Meter hohe Gebirge <<wird mitunter für die Mondberge der Antike gehalten||u:war schon in der Antike als Mondberge bekannt>>.
- sources:
  - |
    Edward Jenner
    Der englische Landarzt Edward Jenner impfte im Mai 1796 den achtjährigen James Phipps mit Kuhpocken von der Hand einer Melkerin. Als er ihn später mit echten Pocken in Berührung brachte, blieb der Junge gesund. Jenner war nicht der Erste, der dies versuchte, machte das Verfahren aber 1798 mit einer Schrift bekannt. Bayern führte 1807 eine Impfpflicht ein. Seit 1980 gelten die Pocken als ausgerottet.
  - |
    Louis Pasteur
    Der Chemiker Louis Pasteur führte 1881 an Schafen öffentlich eine Impfung gegen Milzbrand vor. Im Juli 1885 ließ er den neunjährigen Elsässer Joseph Meister, den ein tollwütiger Hund gebissen hatte, mit getrocknetem Rückenmark von Kaninchen behandeln. Der Junge überlebte und wurde später Pförtner in Pasteurs Institut. Die Laborbücher zeigen, dass Pasteur seine Vorversuche günstiger dargestellt hatte, als sie waren.
  - |
    Emil von Behring
    Emil Behring und der Japaner Kitasato zeigten 1890 in Berlin, dass sich Schutz vor Diphtherie und Wundstarrkrampf mit Blutserum übertragen lässt. Für die Herstellung im Großen, bei der Paul Ehrlich entscheidend half, nutzte man Pferde. 1901 erhielt Behring allein den ersten Nobelpreis für Medizin. In Marburg gründete er ein eigenes Werk.
  answers:
  - q: Wen impfte Edward Jenner 1796?
    a: |
      Jenner übertrug damals Kuhpocken von einer <<Melkerin||u:Melkerin namens Sarah Nelmes>> auf <<den acht Jahre alten James Phipps||c:den neun Jahre alten Joseph Meister||u:James Phipps, den Sohn seines Gärtners>>, der beim späteren Kontakt mit den echten Pocken nicht erkrankte.
  - q: Was wurde aus Joseph Meister?
    a: |
      Der Junge aus dem Elsass, der <<1885||c:1881>> nach einem Hundebiss mit Rückenmark von <<Kaninchen||c:Schafen>> behandelt worden war, blieb am Leben und arbeitete <<später||u:aus Dankbarkeit>> als Pförtner im Institut Pasteurs.
  - q: Teilte sich Behring den Nobelpreis mit Kitasato?
    a: |
      <<Nein, der erste Medizinnobelpreis ging 1901 nur an Behring||c:Ja, der erste Medizinnobelpreis ging 1901 an beide Forscher>>, der die Übertragung des Schutzes durch Serum 1890 <<in Berlin||c:in Marburg||u:bei Robert Koch>> mit dem Japaner nachgewiesen hatte.
- sources:
  - |
    Der Blaue Reiter
    Wassily Kandinsky und Franz Marc verließen im Dezember 1911 die Neue Künstlervereinigung München, nachdem deren Jury ein Bild Kandinskys abgelehnt hatte, und zeigten eine eigene Ausstellung. Ihr Almanach erschien 1912; ein geplanter zweiter Band kam nicht zustande. Eine feste Gruppe war der Blaue Reiter nie. Marc fiel 1916 bei Verdun. Gabriele Münter versteckte viele Werke in Murnau und schenkte sie 1957 dem Lenbachhaus.
  - |
    Die Brücke
    Vier Architekturstudenten, darunter Ernst Ludwig Kirchner und Erich Heckel, gründeten die Gruppe 1905 in Dresden. Den Namen schlug Karl Schmidt-Rottluff vor, möglicherweise in Anlehnung an Nietzsche. Emil Nolde gehörte ihr nur gut ein Jahr an. Zahlende Förderer erhielten jährlich eine Mappe mit Grafiken. Nach dem Umzug nach Berlin zerbrach die Gemeinschaft 1913 im Streit über eine von Kirchner verfasste Chronik.
  - |
    Wiener Secession
    Gustav Klimt und andere traten 1897 aus dem Künstlerhaus aus, das ihnen zu rückwärtsgewandt erschien. Das Ausstellungsgebäude mit der Kuppel aus vergoldeten Lorbeerblättern entwarf Joseph Maria Olbrich. Für eine Schau von 1902 malte Klimt den Beethovenfries. Drei Jahre später verließ er die Vereinigung, deren erster Präsident er gewesen war.
  answers:
  - q: Wie entstand der Blaue Reiter?
    a: |
      Kandinsky und <<Franz Marc||c:Erich Heckel>> traten Ende 1911 aus der Neuen Künstlervereinigung München aus, deren Jury ein Werk <<Kandinskys||c:Gabriele Münters>> <<zurückgewiesen||u:wegen seiner Größe zurückgewiesen>> hatte, und stellten daraufhin selbst aus.
  - q: Woher hat die Künstlergruppe Brücke ihren Namen?
    a: |
      Der Vorschlag kam von <<Karl Schmidt-Rottluff||c:Ernst Ludwig Kirchner>>, der sich dabei <<vielleicht an Nietzsche anlehnte||u:an einen Satz Nietzsches anlehnte||u:von Dresdens Elbbrücken anregen ließ>>.
  - q: Wer entwarf das Gebäude der Wiener Secession?
    a: |
      Das Haus mit der Kuppel aus <<goldenem Lorbeerlaub||u:3000 goldenen Lorbeerblättern>> ist ein Werk von <<Joseph Maria Olbrich||u:Otto Wagners Schüler Olbrich>> und diente der Vereinigung, an deren Spitze <<anfangs||c:ab 1905>> Gustav Klimt stand, für Ausstellungen.
- sources:
  - |
    Sputnik 1
    Die Sowjetunion startete den ersten künstlichen Satelliten am 4. Oktober 1957. Die knapp 84 Kilogramm schwere Kugel umrundete die Erde in 96 Minuten und sendete drei Wochen lang Pieptöne, die auch Funkamateure empfangen konnten. Im Januar 1958 verglühte sie. Der Name des Chefkonstrukteurs Sergei Koroljow blieb bis zu dessen Tod geheim. Die USA gründeten als Reaktion die NASA.
  - |
    Explorer 1
    Der erste amerikanische Satellit erreichte Ende Januar 1958 die Umlaufbahn, nachdem ein Versuch der Marine im Dezember auf der Startrampe gescheitert war. Die Rakete hatte die Gruppe um Wernher von Braun entwickelt. Der nur 14 Kilogramm schwere Körper trug einen Geigerzähler, dessen Messungen zur Entdeckung eines Strahlungsgürtels führten. Er sendete knapp vier Monate und blieb bis 1970 im All.
  - |
    Azur (Satellit)
    Azur war der erste Satellit der Bundesrepublik und wurde im November 1969 mit einer amerikanischen Rakete von Kalifornien aus gestartet. Er untersuchte Strahlungsgürtel und Polarlichter. Schon nach fünf Wochen versagte sein Bandspeicher, und im Juni 1970 brach der Kontakt aus unbekanntem Grund ab. Gesteuert wurde er von Oberpfaffenhofen aus.
  answers:
  - q: Wie lange sendete Sputnik 1?
    a: |
      Die Signale des <<rund 84||c:rund 14>> Kilogramm schweren Satelliten waren <<drei Wochen||c:knapp vier Monate>> lang zu hören<<, und zwar selbst für Amateurfunker||u:, bis seine Batterien erschöpft waren>>.
  - q: Was hat Explorer 1 entdeckt?
    a: |
      Die Daten <<des mitgeführten Geigerzählers||u:von James Van Allens Geigerzähler>> brachten die Forschung auf die Spur eines Strahlungsgürtels. Ins All gelangte der Satellit Anfang 1958 mit einer Rakete <<des Teams um Wernher von Braun||c:der amerikanischen Marine>>, und dort blieb er <<bis 1970||u:wegen seiner hohen Bahn bis 1970>>.
  - q: Warum riss der Kontakt zu Azur ab?
    a: |
      <<Weshalb die Verbindung im Juni 1970 abbrach, ist nicht bekannt.||u:Die Verbindung brach im Juni 1970 ab, weil der Bandspeicher versagte.>> Der erste <<westdeutsche||u:in München gebaute>> Satellit war im November 1969 in <<Kalifornien||c:Oberpfaffenhofen>> gestartet worden.
- sources:
  - |
    Limes
    Der Obergermanisch-Raetische Limes verlief über etwa 550 Kilometer vom Rhein bis zur Donau. Im Westen bestand er zuletzt aus Wall und Graben, in Raetien aus einer Steinmauer. Nach heutiger Auffassung diente er weniger der Abwehr von Heeren als der Kontrolle des Waren- und Personenverkehrs. Um 260 gaben die Römer ihn auf. Das Kastell Saalburg wurde auf Veranlassung Wilhelms II. wiederaufgebaut.
  - |
    Hadrianswall
    Kaiser Hadrian ließ ab 122 im Norden Englands eine knapp 118 Kilometer lange Sperre zwischen Tyne und Solway errichten. Gebaut wurde sie von Soldaten dreier Legionen, bewacht dagegen von Hilfstruppen. Im Abstand einer römischen Meile lagen befestigte Tore. Im nahen Vindolanda fanden sich beschriebene Holztäfelchen, darunter eine Geburtstagseinladung. Die Grenze zu Schottland hat der Wall nie gebildet.
  - |
    Danewerk
    Das Danewerk bei Schleswig ist ein rund 30 Kilometer langes System von Wällen, das die Südgrenze des dänischen Reichs sicherte. Holzfunde belegen einen Ausbau im Jahr 737, die Anfänge sind noch älter. König Waldemar I. ergänzte im 12. Jahrhundert eine Ziegelmauer. 1864 räumte die dänische Armee die Stellung kampflos. Mit Haithabu ist es seit 2018 Welterbe.
  answers:
  - q: Wozu diente der Limes?
    a: |
      Die ungefähr <<550||c:118>> Kilometer lange Anlage sollte nach heutigem Verständnis vor allem <<den Verkehr von Menschen und Gütern überwachen||c:die Angriffe feindlicher Heere zurückschlagen||u:Zölle für den Sold der Truppen einbringen>>.
  - q: Wer baute den Hadrianswall?
    a: |
      Errichtet haben den Wall vom Jahr 122 an <<Angehörige von drei Legionen||c:Angehörige der Hilfstruppen||u:rund 15.000 Mann aus drei Legionen>>, die auf Geheiß Kaiser Hadrians <<zwischen Tyne und Solway||u:zum Schutz vor den Pikten>> bauten.
  - q: Wie alt ist das Danewerk?
    a: |
      Die Wälle wurden nachweislich 737 <<erweitert und reichen in noch frühere Zeit zurück||c:begonnen und haben keinerlei ältere Vorläufer>>; im 12. Jahrhundert kam unter Waldemar I. <<eine Mauer aus Backstein||u:die erste Ziegelmauer Nordeuropas>> hinzu, und 1864 gaben die Dänen die Anlage <<ohne Gefecht||c:nach schweren Kämpfen>> auf.
- sources:
  - |
    Wimbledon Championships
    Das Turnier wurde 1877 erstmals ausgetragen, Frauen spielen seit 1884 mit. Es ist das einzige der vier großen Turniere, das noch auf Rasen stattfindet. Die Kleidung muss fast vollständig weiß sein. 1985 gewann der ungesetzte Boris Becker mit siebzehn Jahren gegen Kevin Curren und wurde zum jüngsten Sieger im Herreneinzel. Der Centre Court hat seit 2009 ein bewegliches Dach.
  - |
    French Open
    Die internationalen französischen Meisterschaften werden in Paris auf Sand gespielt. Das Stadion entstand 1928 für ein Davis-Cup-Finale und ist nach dem Flieger Roland Garros benannt, der im Ersten Weltkrieg fiel. 1968 ließ das Turnier als erstes der vier großen Berufsspieler zu. Jüngster Sieger bei den Herren ist Michael Chang, der 1989 im Endspiel Stefan Edberg bezwang.
  - |
    Gottfried von Cramm
    Gottfried von Cramm gewann 1934 und 1936 in Paris, verlor aber drei Wimbledon-Endspiele in Folge. Er war für seine Fairness bekannt und weigerte sich, der NSDAP beizutreten. 1938 wurde er wegen einer homosexuellen Beziehung zu einer Haftstrafe verurteilt. Nach dem Krieg half er beim Wiederaufbau des deutschen Tennisverbands. Er starb 1976 bei einem Autounfall in Ägypten.
  answers:
  - q: Wer ist der jüngste Wimbledonsieger im Herreneinzel?
    a: |
      Das ist <<Boris Becker||c:Michael Chang||u:der Leimener Boris Becker>>, der 1985 als Siebzehnjähriger und ohne Platz auf der Setzliste <<Kevin Curren||c:Stefan Edberg>> besiegte.
  - q: Nach wem ist das Stadion der French Open benannt?
    a: |
      Namensgeber der <<1928||c:1968>> für ein Endspiel im Davis Cup gebauten Anlage ist Roland Garros, ein <<im Ersten Weltkrieg gefallener Pilot||u:Pilot, der als Erster das Mittelmeer überflog||u:mit dem Bauherrn befreundeter Pilot>>.
  - q: Hat Gottfried von Cramm Wimbledon gewonnen?
    a: |
      Von einem Sieg dort berichten die Texte nicht; Cramm unterlag in Wimbledon <<dreimal||c:zweimal>> hintereinander im Finale, holte aber zwei Titel in Paris. 1938 kam er wegen <<einer Beziehung zu einem Mann||c:seiner Absage an die NSDAP>> <<vor Gericht und erhielt eine Haftstrafe||u:vor Gericht und saß sieben Monate ab>>.
- sources:
  - |
    Ginkgo
    Der Ginkgo ist der letzte Vertreter einer Pflanzengruppe, die schon vor über 200 Millionen Jahren verbreitet war. Er stammt aus China; nach Europa kam er um 1730 aus Japan. Es gibt männliche und weibliche Bäume. An Straßen pflanzt man meist männliche, weil die reifen Samen nach Buttersäure riechen. Dass Blattextrakte einer Demenz vorbeugen, ließ sich in großen Studien nicht bestätigen.
  - |
    Urweltmammutbaum
    Die Gattung wurde 1941 anhand von Fossilien beschrieben, fast zur selben Zeit, als man in einem abgelegenen Tal Zentralchinas lebende Bäume fand. Ein amerikanisches Arboretum verschickte ab 1948 Samen in alle Welt. Anders als die meisten Nadelbäume wirft die Art im Herbst ihre Nadeln ab. Sie wächst rasch und bevorzugt feuchte Böden. Die wilden Bestände sind stark gefährdet.
  - |
    Wollemie
    Der Parkaufseher David Noble entdeckte die Wollemie 1994 in einer Schlucht nordwestlich von Sydney. In der Natur gibt es weniger als hundert ausgewachsene Bäume, die sich genetisch kaum unterscheiden. Der Standort wird geheim gehalten, damit keine Krankheitserreger eingeschleppt werden. Bei den Buschbränden 2019/20 schützten Feuerwehrleute den Bestand mit einer Bewässerungsanlage.
  answers:
  - q: Warum werden meist männliche Ginkgos gepflanzt?
    a: |
      <<Entlang von Straßen||u:In Japans Tempelgärten>> bevorzugt man männliche Exemplare des ursprünglich <<chinesischen||c:japanischen>> Baums, da die reifen Samen <<einen Geruch nach Buttersäure verströmen||u:übel riechen und Gehwege rutschig machen>>.
  - q: Ist der Urweltmammutbaum immergrün?
    a: |
      Nein, der in <<Zentralchina||c:Australien>> lebend gefundene Baum verliert <<im Gegensatz zu den meisten anderen Nadelgehölzen||c:genau wie die meisten anderen Nadelgehölze>> im Herbst seine <<Nadeln||u:dann kupferroten Nadeln>>.
  - q: Warum ist der Standort der Wollemie geheim?
    a: |
      Mit der Geheimhaltung will man verhindern, dass <<Krankheitserreger||u:Pflanzendiebe>> in die Schlucht gelangen, in der <<David Noble||u:David Noble beim Abseilen>> die Art 1994 entdeckte. Wild wachsen <<keine hundert||c:mehrere Hundert>> ausgewachsene Exemplare.
- sources:
  - |
    Johannes Kepler
    Johannes Kepler aus Weil der Stadt wurde 1601 in Prag Nachfolger Tycho Brahes als kaiserlicher Mathematiker. Aus dessen Marsbeobachtungen schloss er, dass die Planeten auf Ellipsen laufen; die ersten beiden Gesetze veröffentlichte er 1609, das dritte zehn Jahre später in Linz. Seine als Hexe angeklagte Mutter verteidigte er mit Erfolg. Er starb 1630 in Regensburg, wo er ausstehendes Gehalt einfordern wollte.
  - |
    Tycho Brahe
    Der dänische Adlige Tycho Brahe beobachtete 1572 einen neuen Stern und erhielt vom König die Insel Ven, auf der er eine Sternwarte baute. Seine Messungen gelangen ohne Fernrohr. In seinem Weltmodell kreisen die Planeten um die Sonne, diese aber um die ruhende Erde. Untersuchungen seiner Gebeine haben eindeutig ergeben, dass er nicht mit Quecksilber vergiftet wurde.
  - |
    Nikolaus Kopernikus
    Der in Thorn geborene Kopernikus studierte in Krakau und Italien und war Domherr in Frauenburg. Sein Hauptwerk, das die Sonne in die Mitte stellt, ließ er erst auf Drängen des jungen Rheticus drucken; es erschien 1543, in seinem Todesjahr, in Nürnberg. Ein ohne sein Einverständnis eingefügtes Vorwort erklärte die Lehre zur bloßen Rechenhypothese. An Kreisbahnen hielt er fest.
  answers:
  - q: Wie kam Kepler auf die Ellipsenbahnen?
    a: |
      Kepler leitete die Form der Bahnen aus <<Tycho Brahes||c:seinen eigenen>> Beobachtungen des Mars ab und machte seine ersten zwei Gesetze <<1609||u:1609 in der „Astronomia nova“>> bekannt, denen <<1619||c:1630>> das dritte folgte.
  - q: Wurde Tycho Brahe vergiftet?
    a: |
      <<Eine Vergiftung mit Quecksilber ist nach der Untersuchung seiner Überreste sicher ausgeschlossen.||c:Eine Vergiftung mit Quecksilber ist nach der Untersuchung seiner Überreste weiterhin gut möglich.>> <<Woran der dänische Astronom tatsächlich starb, sagen die Passagen nicht.||u:Tatsächlich starb der dänische Astronom nach einem Bankett an einem Blasenleiden.||u:Als Täter war lange sein Nachfolger Johannes Kepler verdächtigt worden.>>
  - q: Wann erschien das Hauptwerk des Kopernikus?
    a: |
      Das Buch kam 1543, <<im Jahr seines Todes||u:am Tag seines Todes>>, in <<Nürnberg||c:Krakau>> heraus, nachdem Rheticus den <<Frauenburger Domherrn||u:die Kirche fürchtenden Domherrn>> zur Veröffentlichung gedrängt hatte.
- sources:
  - |
    Venedig
    Venedig wurde auf mehr als hundert Inseln einer Lagune erbaut. Die Häuser ruhen auf Holzpfählen, die im sauerstoffarmen Schlick kaum verrotten. Im 20. Jahrhundert sank die Stadt um gut zehn Zentimeter ab, vor allem weil Industriebetriebe Grundwasser abpumpten. Das höchste Hochwasser wurde im November 1966 gemessen. Seit 2020 können bewegliche Fluttore die drei Einfahrten der Lagune verschließen.
  - |
    Amsterdam
    Amsterdam entstand im 13. Jahrhundert an einem Damm in der Amstel. Der Grachtengürtel wurde ab 1613 angelegt, als die Bevölkerung rasch wuchs. Wegen des moorigen Bodens steht allein der Königspalast, das frühere Rathaus, auf 13.659 Pfählen. Viele Fassaden neigen sich nach vorn, was das Hochziehen von Lasten erleichtert haben soll. Regierungssitz der Niederlande ist nicht die Hauptstadt, sondern Den Haag.
  - |
    Brügge
    Brügge verdankte seinen Aufstieg dem Meeresarm Zwin, den eine Sturmflut 1134 aufgerissen hatte. Die Stadt wurde zum Zentrum des Tuchhandels und beherbergte ein Kontor der Hanse. Als die Zufahrt versandete und der Hof fortzog, ging die Führung um 1500 an Antwerpen über. Die Altstadt blieb in beiden Weltkriegen weitgehend verschont.
  answers:
  - q: Warum faulen die Pfähle unter Venedig nicht?
    a: |
      Das <<Holz||u:Eichen- und Erlenholz>> zersetzt sich kaum, weil es in Schlamm steckt, der <<nur wenig Sauerstoff||c:besonders viel Sauerstoff>> enthält. Abgesackt ist die Stadt im 20. Jahrhundert hauptsächlich durch <<die Grundwasserentnahme der Industrie||c:das Hochwasser vom November 1966>>.
  - q: Warum stehen viele Häuser in Amsterdam schief?
    a: |
      Die Neigung vieler Fassaden <<nach vorn||c:nach hinten>> <<machte es angeblich leichter, Lasten hinaufzuziehen||u:wurde vorgeschrieben, um Lasten leichter hinaufzuziehen||u:rührt daher, dass die Pfähle im Moorboden nachgeben>>.
  - q: Warum verlor Brügge seine Bedeutung?
    a: |
      Die einstige Hochburg des <<Tuchhandels||u:Handels mit englischer Wolle>> wurde etwa 1500 von <<Antwerpen||c:Amsterdam>> überflügelt, als ihr Zugang zum Meer <<verlandete||u:trotz teurer Baggerarbeiten verlandete>> und der Hof die Stadt verließ.
- sources:
  - |
    Thomaskantor Johann Sebastian Bach
    Bach übernahm das Leipziger Amt 1723, nachdem Telemann und Graupner abgesagt hatten, und behielt es bis zu seinem Tod 1750. In den ersten Jahren komponierte er fast wöchentlich eine Kantate. Mit dem Rat geriet er wiederholt in Streit. Die Matthäus-Passion, wahrscheinlich 1727 zuerst aufgeführt, brachte der zwanzigjährige Mendelssohn 1829 in Berlin gekürzt wieder zu Gehör. Von Bachs zwanzig Kindern wurden zehn erwachsen.
  - |
    Georg Friedrich Händel
    Händel wurde wie Bach 1685 geboren, ist ihm aber nie begegnet. Aus Halle ging er über Hamburg und Italien nach London, wo er 1727 eingebürgert wurde. Als das Interesse an der italienischen Oper nachließ, wandte er sich dem Oratorium zu. Den „Messias“ schrieb er in 24 Tagen; uraufgeführt wurde er 1742 bei einem Wohltätigkeitskonzert in Dublin.
  - |
    Georg Philipp Telemann
    Der Magdeburger Telemann brachte sich das Komponieren weitgehend selbst bei und leitete ab 1721 die Musik der Hamburger Hauptkirchen. Mit über 3600 Werken ist er einer der produktivsten Komponisten überhaupt. Viele Noten stach und verkaufte er selbst. Er war Pate von Carl Philipp Emanuel Bach, der ihm im Amt nachfolgte.
  answers:
  - q: War Bach in Leipzig die erste Wahl?
    a: |
      Nein, Bach bekam die Stelle <<1723||c:1727>> erst, als Telemann und <<Graupner||c:Händel>> <<verzichtet||u:wegen höherer Gehälter verzichtet>> hatten, und übte das Amt dann bis an sein Lebensende aus.
  - q: Wo wurde Händels „Messias“ uraufgeführt?
    a: |
      Das in nur 24 <<Tagen||c:Wochen>> komponierte Werk erklang erstmals 1742 in <<Dublin||c:London>>, und zwar in einem Konzert <<für einen guten Zweck||u:zugunsten von Schuldhäftlingen>>.
  - q: Wie viel hat Telemann komponiert?
    a: |
      Telemann, der sein Handwerk <<größtenteils ohne Lehrer||u:gegen den Willen der Mutter>> erlernt hatte, hinterließ mehr als 3600 Werke<< und vertrieb viele seiner Noten in eigener Regie||u:, darunter weit über tausend Kirchenkantaten>>, womit er <<zu den fruchtbarsten Komponisten zählt||u:der fruchtbarste aller Komponisten ist>>.
- sources:
  - |
    Tunguska-Ereignis
    Am 30. Juni 1908 warf eine Explosion in Sibirien auf rund 2000 Quadratkilometern die Bäume um. In Europa blieben die folgenden Nächte ungewöhnlich hell. Erst 1927 erreichte eine Expedition unter Leonid Kulik das Gebiet, fand aber keinen Krater. Die meisten Wissenschaftler nehmen an, dass ein Asteroid oder Komet in mehreren Kilometern Höhe zerbarst; eine Minderheit vermutet einen Gasausbruch aus dem Untergrund.
  - |
    Meteor von Tscheljabinsk
    Am Morgen des 15. Februar 2013 zerplatzte über dem Ural ein knapp 20 Meter großer Asteroid. Weil er aus Richtung der Sonne kam, hatte ihn kein Teleskop bemerkt. Etwa 1500 Menschen wurden verletzt, überwiegend durch Glassplitter; getötet wurde niemand. Aus dem Tschebarkulsee bargen Taucher im Oktober ein Bruchstück von mehr als einer halben Tonne.
  - |
    Meteorit von Ensisheim
    Im November 1492 schlug bei Ensisheim im Elsass ein etwa 127 Kilogramm schwerer Stein in ein Weizenfeld. Es ist einer der ältesten bezeugten Fälle, von denen noch Material vorhanden ist. Sebastian Brant deutete ihn in einem Flugblatt als gutes Vorzeichen für König Maximilian. Da immer wieder Stücke abgeschlagen wurden, wiegt der Rest weniger als die Hälfte.
  answers:
  - q: Was verursachte das Tunguska-Ereignis?
    a: |
      <<Nach Ansicht der meisten Forscher||c:Nach Ansicht einer Minderheit der Forscher>> brach 1908 <<ein Asteroid oder Komet||u:ein 50 Meter großer Asteroid>> einige Kilometer über dem Boden auseinander, und einen Krater <<konnte Kuliks Expedition nicht finden||c:fand erst Kuliks Expedition von 1927>>.
  - q: Warum gab es in Tscheljabinsk keine Vorwarnung?
    a: |
      Der fast 20 Meter große Körper entging den Teleskopen, da er <<sich von der Sonnenseite her näherte||u:von der Sonne her kam und sehr dunkel war>>. Die meisten der rund 1500 Verletzten wurden <<von Glasscherben||c:von Gesteinsbrocken||u:beim Blick aus dem Fenster von Scherben>> getroffen.
  - q: Wie schwer ist der Meteorit von Ensisheim heute?
    a: |
      Von den ursprünglich ungefähr 127 Kilogramm ist <<nicht einmal die Hälfte||c:etwas mehr als die Hälfte||u:ein Block von knapp 54 Kilogramm>> übrig, weil man dem Stein <<im Lauf der Zeit||u:auf Befehl König Maximilians>> wiederholt Teile abschlug.
- sources:
  - |
    Frauenwahlrecht in der Schweiz
    Auf Bundesebene erhielten die Schweizerinnen das Stimmrecht am 7. Februar 1971, als knapp zwei Drittel der abstimmenden Männer zustimmten. Eine erste Vorlage war 1959 deutlich gescheitert; im selben Jahr führten jedoch die Waadt und Neuenburg das Recht kantonal ein. Appenzell Innerrhoden musste 1990 vom Bundesgericht dazu gezwungen werden. Erste Bundesrätin wurde 1984 Elisabeth Kopp.
  - |
    Frauenwahlrecht in Deutschland
    Der Rat der Volksbeauftragten verkündete das Wahlrecht für alle Frauen ab zwanzig Jahren am 12. November 1918. Bei der Wahl zur Nationalversammlung im Januar 1919 gaben über 80 Prozent der Berechtigten ihre Stimme ab, und 37 Frauen zogen ins Parlament ein. Als Erste von ihnen sprach dort die Sozialdemokratin Marie Juchacz, die im selben Jahr die Arbeiterwohlfahrt gründete.
  - |
    Frauenwahlrecht in Neuseeland
    Neuseeland gab 1893 als erstes selbstverwaltetes Land allen erwachsenen Frauen das Wahlrecht, auch den Māori. Vorausgegangen waren Petitionen, die Kate Sheppard aus der Abstinenzbewegung heraus organisiert hatte. Die Alkoholwirtschaft bekämpfte die Reform. Kandidieren durften Frauen erst ab 1919, und die erste Abgeordnete wurde 1933 gewählt. Sheppards Porträt ist auf einer Banknote abgebildet.
  answers:
  - q: Seit wann dürfen Frauen in der Schweiz wählen?
    a: |
      Im Bund gilt das Frauenstimmrecht seit <<Februar 1971||c:November 1918>>, während es auf kantonaler Ebene in der Waadt und in <<Neuenburg||u:Genf>> schon 1959 und in Appenzell Innerrhoden erst 1990 <<auf Anordnung des Bundesgerichts||c:aus freien Stücken>> eingeführt wurde.
  - q: Welche Frau sprach als erste in der Nationalversammlung?
    a: |
      Als erste der <<37||c:80>> gewählten Frauen ergriff die <<Sozialdemokratin||u:gelernte Schneiderin>> Marie Juchacz das Wort, die 1919 <<außerdem||u:wegen der Not der Kriegswitwen>> die Arbeiterwohlfahrt ins Leben rief.
  - q: Konnten Frauen in Neuseeland ab 1893 auch gewählt werden?
    a: |
      Nein, 1893 bekamen sämtliche erwachsenen Frauen <<einschließlich||c:mit Ausnahme>> der Māori zwar das Stimmrecht, doch zur Wahl stellen konnten sie sich <<erst seit 1919||c:erst seit 1933||u:wegen des Widerstands der Alkoholwirtschaft erst seit 1919>>.
- sources:
  - |
    Pompeji
    Pompeji wurde im Jahr 79 beim Ausbruch des Vesuvs unter mehreren Metern Bimsstein und Asche begraben. Lange galt der 24. August als Datum, doch eine 2018 gefundene Kohleinschrift spricht eher für den Oktober. Die planmäßigen Grabungen begannen 1748. Giuseppe Fiorelli ließ ab 1863 die Hohlräume, die die Toten hinterlassen hatten, mit Gips ausgießen. Etwa ein Drittel der Stadt ist noch nicht freigelegt.
  - |
    Herculaneum
    Das kleinere Herculaneum verschwand beim selben Ausbruch unter bis zu zwanzig Metern Ablagerungen von Glutströmen. Dadurch blieben Holzmöbel und Lebensmittel verkohlt erhalten. In den Bootshäusern am Strand fand man seit den 1980er Jahren rund 300 Skelette. Eine Villa enthielt etwa 1800 Papyrusrollen, von denen einige inzwischen mit Röntgenverfahren lesbar gemacht wurden, ohne sie zu öffnen.
  - |
    Akrotiri
    Die bronzezeitliche Siedlung Akrotiri auf Santorin wurde im zweiten Jahrtausend vor Christus von einem Vulkanausbruch verschüttet. Spyridon Marinatos begann 1967 mit der Freilegung und stieß auf mehrstöckige Häuser mit Wandmalereien. Da weder Tote noch nennenswerte Wertsachen gefunden wurden, dürften die Bewohner rechtzeitig geflohen sein. Ein Zusammenhang mit der Atlantis-Sage ist Spekulation.
  answers:
  - q: An welchem Tag ging Pompeji unter?
    a: |
      Über lange Zeit nahm man den 24. August 79 an, aber eine <<2018||c:1863>> entdeckte Inschrift <<deutet eher auf den Oktober hin||u:legt den Tag auf den 24. Oktober fest||u:und Reste von Herbstobst deuten auf den Oktober hin>>.
  - q: Warum blieb in Herculaneum Holz erhalten?
    a: |
      Weil <<Glutströme||u:400 Grad heiße Glutströme>> den Ort bis zu <<zwanzig||c:zwei>> Meter hoch bedeckten, überdauerten dort <<Möbel und Nahrungsmittel||u:Möbel, Boote und eine Wiege>> in verkohltem Zustand.
  - q: Was geschah mit den Bewohnern von Akrotiri?
    a: |
      Die Menschen <<haben den Ort wohl noch vor der Katastrophe verlassen||u:sind noch vor der Katastrophe mit Schiffen nach Kreta geflohen>>, denn bei den 1967 von <<Spyridon Marinatos||c:Giuseppe Fiorelli>> aufgenommenen Grabungen kamen <<keine Leichen und kaum Kostbarkeiten||c:rund 300 Skelette, aber kaum Kostbarkeiten>> zutage.
