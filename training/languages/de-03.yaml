- sources:
  - |
    Der Grundstein des gotischen Kölner Doms wurde 1248 gelegt, der Chor 1322 geweiht. Im 16. Jahrhundert kamen die Arbeiten zum Erliegen; jahrhundertelang prägte ein Baukran auf dem Stumpf des Südturms das Stadtbild. Erst 1842 wurde mit Unterstützung Friedrich Wilhelms IV. weitergebaut. Bei der Vollendung 1880 war der Dom mit 157 Metern das höchste Gebäude der Welt. Er birgt den Schrein der Heiligen Drei Könige.
  - |
    Das Ulmer Münster wurde 1377 begonnen und von den Bürgern der Stadt finanziert. Ein Bischofssitz war es nie. Seit der Reformation ist es evangelisch. Der 1890 fertiggestellte Westturm misst 161,5 Meter; 768 Stufen führen zur obersten Galerie.
  - |
    Das Straßburger Münster besitzt nur einen Turm, der 1439 vollendet wurde und 142 Meter hoch ist. Der geplante Südturm wurde nie gebaut.
  answers:
  - q: Wie lange wurde am Kölner Dom gebaut?
    a: |
      Von der Grundsteinlegung bis zur Fertigstellung vergingen <<632||c:513>> Jahre. Ab dem 16. Jahrhundert ruhte die Baustelle <<bis 1842||u:aus Geldmangel>>.
  - q: Ist der Kölner Dom höher als das Ulmer Münster?
    a: |
      Nein, der Ulmer Turm überragt ihn um <<viereinhalb||c:fünfzehn>> Meter. Er wurde <<zehn Jahre nach dem Dom fertig||u:eigens erhöht, um Köln zu übertreffen>>.
  - q: Wer bezahlte das Ulmer Münster?
    a: |
      Das Geld kam von <<der Ulmer Bürgerschaft||c:Friedrich Wilhelm IV>>.<<||u: Vor allem der Tuchhandel hatte die Stadt reich gemacht.>> Ein Bischof residierte dort nie.
- sources:
  - |
    Alfred Wegener trug seine Theorie der Kontinentalverschiebung im Januar 1912 in Frankfurt vor. Er stützte sich auf die zueinander passenden Küsten Afrikas und Südamerikas, auf übereinstimmende Fossilien und auf Spuren alter Vereisungen. Die meisten Geologen lehnten die Idee ab, da er keine überzeugende Antriebskraft nennen konnte. Wegener starb im November 1930 auf dem grönländischen Inlandeis, vermutlich an Herzversagen.
  - |
    In den 1960er Jahren zeigten magnetische Streifenmuster beiderseits der mittelozeanischen Rücken, dass dort ständig neuer Meeresboden entsteht. Daraus ging die Plattentektonik hervor. Der Atlantik wird jährlich um etwa zwei Zentimeter breiter.
  - |
    Das nach Wegener benannte Institut für Polar- und Meeresforschung wurde 1980 in Bremerhaven gegründet. Es betreibt den Eisbrecher „Polarstern“ und die Neumayer-Station in der Antarktis. Außenstellen gibt es auf Helgoland und Sylt.
  answers:
  - q: Warum setzte sich Wegeners Theorie zunächst nicht durch?
    a: |
      Er konnte nicht schlüssig erklären, was die Kontinente bewegt<<||u:, und galt als Meteorologe zudem als fachfremd>>. Belege vom Meeresboden kamen erst <<in den Sechzigerjahren||c:um 1930>>.
  - q: Woran starb Wegener?
    a: |
      <<Wahrscheinlich||u:Laut Obduktion>> versagte sein Herz. Er befand sich damals, im November 1930, <<auf dem Eis Grönlands||c:in der Antarktis>>.
  - q: Welche Belege führte Wegener an?
    a: |
      Er verwies auf den Küstenverlauf, auf <<Eiszeitspuren||c:magnetische Streifenmuster>> und auf gleiche Fossilien<<||u: wie die des Mesosaurus>>. Vorgestellt hat er die Theorie 1912 <<in Frankfurt||u:vor empörtem Publikum>>.
- sources:
  - |
    Die Vierschanzentournee wird seit 1953 ausgetragen. Sie beginnt Ende Dezember in Oberstdorf, führt über Garmisch-Partenkirchen und Innsbruck und endet am Dreikönigstag in Bischofshofen. Gesamtsieger ist, wer in allen Sprüngen zusammen die meisten Punkte sammelt. Ein Tagessieg ist dafür nicht nötig. Rekordhalter ist der Finne Janne Ahonen mit fünf Gesamterfolgen vor Jens Weißflog mit vier.
  - |
    Sven Hannawald gewann 2001/02 als Erster alle vier Springen einer Tournee. Kamil Stoch gelang dies 2017/18, Ryōyū Kobayashi ein Jahr darauf. 2005/06 teilten sich Ahonen und der Tscheche Jakub Janda punktgleich den Gesamtsieg.
  - |
    Skiflugschanzen sind deutlich größer als die Anlagen der Tournee. Die Heini-Klopfer-Schanze in Oberstdorf ist die einzige ihrer Art in Deutschland. Weltmeisterschaften im Skifliegen finden seit 1972 statt, heute alle zwei Jahre.
  answers:
  - q: Wer hat die Tournee am häufigsten gewonnen?
    a: |
      Das ist <<Janne Ahonen||c:Jens Weißflog>> mit fünf Siegen. Einen davon <<teilte er sich mit Jakub Janda||u:holte er trotz einer Grippe>>.
  - q: Wer siegte zuerst auf allen vier Schanzen?
    a: |
      Sven Hannawald schaffte das im Winter <<2001/02||c:2005/06>><<||u: und wurde dafür Sportler des Jahres>>. Später zogen Stoch und Kobayashi nach.
  - q: Muss der Gesamtsieger ein Springen gewinnen?
    a: |
      Nein, es zählt allein <<die Summe der Punkte||c:die Zahl der Podestplätze>>. <<Ob das schon vorkam, sagen die Texte nicht.||u:Ahonen siegte 1999 ohne einen Tageserfolg.>>
- sources:
  - |
    Eisenmangel ist die häufigste Ursache einer Blutarmut. Er äußert sich durch Müdigkeit, Blässe und brüchige Nägel. Gefährdet sind besonders Schwangere und Frauen mit starker Monatsblutung. Über die Eisenspeicher gibt der Ferritinwert Auskunft, der bei Entzündungen allerdings erhöht sein und einen Mangel verdecken kann.
  - |
    Eisen aus Fleisch nimmt der Körper besser auf als solches aus Pflanzen. Vitamin C fördert die Aufnahme, Kaffee, Schwarztee und Kalzium hemmen sie. Tabletten wirken nüchtern am besten, verursachen dann aber häufiger Magenbeschwerden. Sie sollten nur bei nachgewiesenem Mangel eingenommen werden.
  - |
    Ein Mangel an Vitamin B12 kann ebenfalls zu Blutarmut führen, außerdem zu Kribbeln in Händen und Füßen. Da die Leber große Vorräte speichert, zeigt er sich oft erst nach Jahren. Wer vegan lebt, muss das Vitamin ergänzen.
  answers:
  - q: Wie nehme ich Eisentabletten am besten ein?
    a: |
      Am wirksamsten sind sie <<auf leeren Magen||c:nach dem Essen>>, was aber eher auf den Magen schlägt. Kaffee bremst die Aufnahme<<, Vitamin C verbessert sie||u:, daher sind zwei Stunden Abstand nötig>>.
  - q: Schließt ein normaler Ferritinwert Eisenmangel aus?
    a: |
      Nicht sicher, denn eine Entzündung kann den Wert <<nach oben treiben||c:nach unten drücken>>.<<||u: Deshalb wird zusätzlich das CRP bestimmt.>>
  - q: Woran erkennt man Eisenmangel?
    a: |
      Anzeichen sind Erschöpfung, blasse Haut und <<Nägel, die leicht brechen||u:verstärkter Haarausfall>>. Ein besonderes Risiko tragen unter anderem <<Schwangere||u:Ausdauersportler>>.
- sources:
  - |
    Die Frankfurter Nationalversammlung trat am 18. Mai 1848 in der Paulskirche zusammen und wählte Heinrich von Gagern zu ihrem Präsidenten. Unter den Abgeordneten überwogen Juristen, Beamte und andere Akademiker. Im Dezember verabschiedete sie einen Katalog von Grundrechten, im März 1849 eine Verfassung für einen Bundesstaat ohne Österreich.
  - |
    Friedrich Wilhelm IV. von Preußen lehnte im April 1849 die ihm angetragene Kaiserkrone ab. Viele Abgeordnete legten daraufhin ihr Mandat nieder. Etwa hundert zogen nach Stuttgart, wo württembergisches Militär das Rumpfparlament am 18. Juni auflöste.
  - |
    Beim Hambacher Fest hatten im Mai 1832 bis zu 30.000 Menschen Einheit und Pressefreiheit gefordert. Zu den Organisatoren gehörten die Publizisten Siebenpfeiffer und Wirth. Der Deutsche Bund antwortete mit schärferer Zensur und Versammlungsverboten; mehrere Redner wurden verhaftet.
  answers:
  - q: Wie endete die Nationalversammlung?
    a: |
      Nachdem der preußische König die Krone <<ausgeschlagen||u:als „Reif aus Dreck und Letten“ verschmäht>> hatte, gaben viele Abgeordnete auf. Ein Rest tagte in Stuttgart weiter, bis <<württembergische||c:preußische>> Soldaten ihn auseinandertrieben.
  - q: Wer saß in der Paulskirche?
    a: |
      Vorwiegend Studierte, etwa Juristen und Staatsdiener<<||u:, dagegen kein einziger Arbeiter>>. Den Vorsitz erhielt <<Heinrich von Gagern||c:der Publizist Wirth>>.
  - q: Was beschloss das Parlament?
    a: |
      Ende 1848 legte es Grundrechte fest<<||u:, die später ins Grundgesetz einflossen>>. Im März darauf folgte eine Verfassung, die Österreich <<nicht einschloss||c:mit einschloss>>.
- sources:
  - |
    Island liegt auf dem Mittelatlantischen Rücken und ist rund 103.000 Quadratkilometer groß. Etwa ein Zehntel der Fläche ist vergletschert. Knapp zwei Drittel der Bevölkerung wohnen im Großraum Reykjavík. Das Land gehört der NATO an, unterhält aber keine Armee. Mitglied der EU ist es nicht. 1944 löste es sich als Republik von der dänischen Krone.
  - |
    Der isländische Strom stammt zu etwa 70 Prozent aus Wasserkraft und zu etwa 30 Prozent aus Erdwärme. Neun von zehn Häusern werden geothermisch beheizt. Größter Stromverbraucher ist die Aluminiumindustrie, deren Rohstoff per Schiff eingeführt wird.
  - |
    Die Färöer bestehen aus 18 Inseln und gehören zum Königreich Dänemark, verwalten sich seit 1948 aber weitgehend selbst. Über 90 Prozent ihrer Warenausfuhren entfallen auf Fisch. Hauptstadt ist Tórshavn.
  answers:
  - q: Woher bezieht Island seinen Strom?
    a: |
      Überwiegend aus <<Wasserkraft||c:Geothermie>>, die auf rund 70 Prozent kommt. Am meisten verbraucht die Aluminiumbranche<<, die ihren Rohstoff importiert||u:, die von niedrigen Preisen angelockt wurde>>.
  - q: Ist Island in der EU?
    a: |
      Nein<<||u:, vor allem aus Sorge um seine Fischgründe>>. Der NATO gehört es dagegen an, <<obwohl es keine Armee hat||u:und zwar als Gründungsmitglied>>.
  - q: Seit wann ist Island eine Republik?
    a: |
      Seit <<1944||c:1948>>, als es sich <<von der dänischen Krone trennte||u:in einer Volksabstimmung dafür entschied>>.
- sources:
  - |
    Kinder unter sieben Jahren sind geschäftsunfähig. Vom siebten bis zum achtzehnten Geburtstag ist man beschränkt geschäftsfähig: Verträge, die nicht lediglich einen rechtlichen Vorteil bringen, brauchen die Zustimmung der Eltern. Fehlt die Einwilligung, ist der Vertrag schwebend unwirksam, bis die Eltern ihn genehmigen oder ablehnen.
  - |
    Nach dem sogenannten Taschengeldparagrafen (§ 110 BGB) ist ein Kauf auch ohne Zustimmung wirksam, wenn der Minderjährige ihn vollständig mit Mitteln bezahlt, die ihm dafür oder zur freien Verfügung überlassen wurden. Eine feste Betragsgrenze nennt das Gesetz nicht. Noch laufende Ratenkäufe und Abonnements fallen nicht darunter.
  - |
    Strafmündig werden Jugendliche mit 14 Jahren. Für Heranwachsende von 18 bis 20 Jahren kann noch Jugendstrafrecht gelten, wenn sie in ihrer Entwicklung einem Jugendlichen gleichstehen. Im Vordergrund steht dabei der Erziehungsgedanke.
  answers:
  - q: Bis zu welchem Betrag darf ein Zwölfjähriger allein einkaufen?
    a: |
      <<Eine feste Summe gibt das Gesetz nicht vor.||c:Das Gesetz zieht die Grenze bei 100 Euro.>> Entscheidend ist, dass er alles mit Geld bezahlt, das ihm dafür oder zur freien Verwendung gegeben wurde.<<||u: Ein Anspruch auf Taschengeld besteht übrigens nicht.>>
  - q: Mein 15-jähriger Sohn hat ohne mein Wissen ein Abo abgeschlossen. Gilt das?
    a: |
      Der Vertrag <<hängt in der Schwebe, bis Sie zustimmen oder ablehnen||c:ist dank des Taschengeldparagrafen sofort gültig>>.<<||u: Bereits gezahlte Beträge muss der Anbieter binnen 14 Tagen erstatten.>>
  - q: Ab wann ist man beschränkt geschäftsfähig?
    a: |
      Ab <<sieben||c:14>> Jahren. Ohne die Eltern möglich sind dann etwa Geschäfte, die rechtlich nur Vorteile bringen<<||u:, wie die Annahme eines geschenkten Grundstücks>>.
- sources:
  - |
    Franz Kafka, 1883 in Prag geboren, war promovierter Jurist und arbeitete von 1908 bis 1922 bei der Arbeiter-Unfall-Versicherungs-Anstalt. Er schrieb meist nachts; „Das Urteil“ entstand 1912 in einer einzigen Nacht. „Die Verwandlung“ erschien 1915. Mit Felice Bauer war er zweimal verlobt, geheiratet hat er nie. 1924 starb er in einem Sanatorium bei Wien an Tuberkulose.
  - |
    Kafka hatte verfügt, seine nachgelassenen Manuskripte zu verbrennen. Sein Freund Max Brod hielt sich nicht daran und gab die drei unvollendeten Romane heraus: 1925 „Der Prozess“, 1926 „Das Schloss“ und 1927 „Amerika“. 1939 nahm er die Papiere auf der Flucht mit nach Palästina.
  - |
    Egon Erwin Kisch, ebenfalls Prager, wurde als „rasender Reporter“ bekannt. 1913 trug er dazu bei, die Spionageaffäre um Oberst Redl öffentlich zu machen.
  answers:
  - q: Erschien „Der Prozess“ zu Kafkas Lebzeiten?
    a: |
      Nein, <<Max Brod||c:Egon Erwin Kisch>> brachte den Roman ein Jahr nach Kafkas Tod heraus. Damit <<überging er den Wunsch des Autors||u:machte er ihn schlagartig weltberühmt>>.
  - q: Wovon lebte Kafka?
    a: |
      Der Jurist war <<14 Jahre lang||u:als leitender Beamter>> bei einer Unfallversicherung beschäftigt<<||u:, was er als quälenden Brotberuf empfand>>. Geschrieben hat er vorwiegend <<in der Nacht||c:am Vormittag>>.
  - q: War Kafka verheiratet?
    a: |
      Nein. Mit Felice Bauer verlobte er sich zwar <<zweimal||c:dreimal>>, <<zu einer Ehe kam es aber nicht||u:löste die Verbindung aber wegen seiner Krankheit>>.
- sources:
  - |
    Ein Honigbienenvolk umfasst im Frühsommer bis zu 50.000 Tiere. Arbeiterinnen leben im Sommer etwa sechs Wochen, die Königin bis zu fünf Jahre. Drohnen schlüpfen aus unbefruchteten Eiern und haben keinen Stachel. Den Winter übersteht das Volk in einer Traube, die es durch Muskelzittern wärmt.
  - |
    Mit dem Schwänzeltanz teilen Sammlerinnen mit, wo Futter zu finden ist. Der Winkel zur Senkrechten zeigt die Richtung im Verhältnis zur Sonne an, die Dauer des Schwänzelns die Entfernung. Karl von Frisch erhielt für die Entschlüsselung 1973 den Nobelpreis.
  - |
    Hummelvölker zählen meist nur einige hundert Tiere und sterben im Herbst ab; allein die begatteten Jungköniginnen überwintern. Hummeln fliegen schon bei wenigen Grad über null. In Gewächshäusern werden sie zur Bestäubung von Tomaten eingesetzt.
  answers:
  - q: Wie funktioniert der Bienentanz?
    a: |
      Die <<Richtung ergibt sich aus dem Winkel, die Distanz||c:Distanz ergibt sich aus dem Winkel, die Richtung>> aus der Länge des Schwänzelns.<<||u: Eine Sekunde entspricht etwa einem Kilometer.>>
  - q: Wie überwintern Bienen und Hummeln?
    a: |
      Honigbienen rücken zu einer Traube zusammen und <<erzeugen mit ihren Muskeln Wärme||u:halten darin konstant 25 Grad>>. Bei Hummeln überleben <<nur die jungen Königinnen||c:nur die Arbeiterinnen>><<||u:, eingegraben im Boden>>.
  - q: Können Drohnen stechen?
    a: |
      Nein, ihnen fehlt der Stachel. Sie <<entwickeln sich aus unbefruchteten Eiern||u:dienen einzig der Begattung der Königin>>.<<||u: Im Spätsommer werden sie aus dem Stock vertrieben.>>
- sources:
  - |
    Der Autozulieferer Rehbach Dichtsysteme schließt Ende nächsten Jahres sein Werk in Unterlauda. Betroffen sind 410 Beschäftigte, von denen 120 ein Angebot für den Stammsitz Marbrunn erhalten sollen. Geschäftsführerin Ute Landwehr begründete den Schritt mit sinkenden Aufträgen für Verbrennungsmotoren. Der Umsatz war zuletzt um acht Prozent auf 290 Millionen Euro gefallen.
  - |
    Der Betriebsrat kündigte für Freitag eine Kundgebung an. Sein Vorsitzender Tarek Mansour wirft der Leitung vor, die Fertigung in Wahrheit nach Ungarn verlagern zu wollen. Das Unternehmen bestreitet dies. Die Verhandlungen über einen Sozialplan beginnen im Mai.
  - |
    Die nicht mit dem Zulieferer verbundene Rehbach Logistik eröffnet unterdessen ein Lager an der Autobahn und sucht dafür 75 Mitarbeiter. Die Halle soll im September in Betrieb gehen und rund um die Uhr arbeiten.
  answers:
  - q: Warum wird das Werk geschlossen?
    a: |
      Die Geschäftsführung nennt <<weniger Bestellungen für Verbrenner||u:hohe Energie- und Lohnkosten>>. Der Betriebsrat <<vermutet dagegen eine Verlagerung||u:hat dagegen Beweise für eine Verlagerung>> nach Ungarn, was die Firma zurückweist.
  - q: Was passiert mit den Beschäftigten?
    a: |
      <<120||c:75>> der 410 Betroffenen sollen eine Stelle in Marbrunn angeboten bekommen. Über einen Sozialplan wird ab Mai gesprochen<<||u:; vorgesehen ist eine Transfergesellschaft>>.
  - q: Wie reagiert der Betriebsrat?
    a: |
      Er plant für Freitag <<eine Kundgebung||u:einen Warnstreik>>. An seiner Spitze steht <<Tarek Mansour||c:Ute Landwehr>>.
- sources:
  - |
    Johannes Gutenberg entwickelte um 1450 in Mainz den Druck mit beweglichen Metalllettern. Kern der Erfindung war ein Handgießinstrument, mit dem sich gleichförmige Typen aus einer Bleilegierung herstellen ließen. Von seiner 42-zeiligen Bibel entstanden schätzungsweise 180 Exemplare, teils auf Papier, teils auf Pergament. 49 sind ganz oder in Teilen erhalten.
  - |
    Das Kapital hatte der Kaufmann Johannes Fust vorgestreckt. 1455 verklagte er Gutenberg auf Rückzahlung und bekam weitgehend recht. Danach führte Fust mit dessen früherem Mitarbeiter Peter Schöffer eine eigene Druckerei, in der 1457 der Mainzer Psalter erschien.
  - |
    In Korea wurde schon 1377 die buddhistische Schrift „Jikji“ mit Metalllettern gedruckt. Der einzige erhaltene Band liegt in der französischen Nationalbibliothek. Dass Gutenberg von dieser Technik wusste, ist nicht belegt.
  answers:
  - q: War Gutenberg der Erste, der mit Metalllettern druckte?
    a: |
      Nein, in Korea geschah das bereits <<1377||c:1457>>. <<Ob er davon Kenntnis hatte, ist nicht nachgewiesen.||u:Das Wissen erreichte ihn über die Seidenstraße.>>
  - q: Wie viele Gutenberg-Bibeln gibt es noch?
    a: |
      Von ursprünglich etwa 180 existieren noch 49, <<nicht alle davon vollständig||c:allesamt vollständig>>.<<||u: Die meisten befinden sich in Deutschland.>>
  - q: Worum ging es im Streit mit Fust?
    a: |
      <<Fust forderte von Gutenberg||c:Gutenberg forderte von Fust>> 1455 vor Gericht geliehenes Geld zurück und setzte sich größtenteils durch.<<||u: Gutenberg starb daraufhin völlig verarmt.>> Fust druckte anschließend mit <<Peter Schöffer||u:seinem Schwiegersohn Peter Schöffer>> weiter.
- sources:
  - |
    Das Wattenmeer erstreckt sich über rund 500 Kilometer von Den Helder in den Niederlanden bis ins dänische Esbjerg. Zweimal täglich fällt der Meeresboden trocken. Zehn bis zwölf Millionen Zugvögel rasten hier jedes Jahr. 2009 erklärte die UNESCO die niederländischen und die meisten deutschen Teile zum Welterbe; Hamburg folgte 2011, Dänemark 2014.
  - |
    Die zehn Halligen vor der Küste Schleswig-Holsteins haben keine oder nur niedrige Deiche und werden mehrmals im Jahr überflutet. Die Häuser stehen deshalb auf künstlichen Hügeln, den Warften. Größte Hallig ist Langeneß. Bei jedem „Landunter“ lagert sich Sediment ab, sodass das Land langsam in die Höhe wächst.
  - |
    Die Bodden an der Ostseeküste sind flache, vom offenen Meer weitgehend abgetrennte Gewässer. Gezeiten spielen dort kaum eine Rolle. Im Herbst rasten Zehntausende Kraniche.
  answers:
  - q: Seit wann ist das dänische Wattenmeer Welterbe?
    a: |
      Seit <<2014||c:2011>>, also fünf Jahre später als der niederländische Teil<<||u:, weil dort zunächst ein Nationalpark fehlte>>.
  - q: Wie schützen sich die Halligbewohner vor Fluten?
    a: |
      Sie wohnen auf aufgeschütteten Hügeln, den Warften<<||u:, und haben Schutzräume im Obergeschoss>>. Deiche sind <<allenfalls niedrig||c:dort besonders hoch>>, und das Land wird mehrmals jährlich überspült.
  - q: Haben die Überflutungen auch einen Nutzen?
    a: |
      Ja, sie hinterlassen Ablagerungen, durch die die Halligen <<allmählich höher werden||u:mit dem Meeresspiegel Schritt halten>>.<<||u: Zudem düngt der Schlick die Weiden.>>
- sources:
  - |
    Wilhelm Conrad Röntgen entdeckte am 8. November 1895 in Würzburg eine unbekannte Strahlung, als bei Versuchen mit einer Entladungsröhre ein beschichteter Schirm aufleuchtete. Er sprach von X-Strahlen. Kurz vor Weihnachten nahm er die Hand seiner Frau auf. Auf ein Patent verzichtete er. 1901 erhielt er den ersten Nobelpreis für Physik und stiftete das Preisgeld der Universität Würzburg.
  - |
    Henri Becquerel stellte 1896 in Paris fest, dass Uransalze Fotoplatten auch ohne vorherige Belichtung schwärzen. Den Nobelpreis von 1903 teilte er sich mit Marie und Pierre Curie.
  - |
    Die Magnetresonanztomografie kommt ohne ionisierende Strahlung aus und bildet Weichteile besonders gut ab. Die Computertomografie beruht dagegen auf Röntgenstrahlen. Sie ist schneller und wird deshalb in der Notfallmedizin bevorzugt, etwa nach schweren Unfällen.
  answers:
  - q: Hat Röntgen seine Entdeckung patentieren lassen?
    a: |
      Nein, darauf verzichtete er<<||u:, damit sie der Allgemeinheit zugutekam>>. Das Geld aus seinem Nobelpreis von <<1901||c:1903>> überließ er der Würzburger Universität.
  - q: Wie kam es zur Entdeckung der Röntgenstrahlen?
    a: |
      Während eines Röhrenexperiments <<begann ein Schirm zu leuchten||c:schwärzten Uransalze eine Fotoplatte>>. Das war im November 1895<< in Würzburg||u: spät am Abend>>.
  - q: Arbeitet ein MRT mit Röntgenstrahlen?
    a: |
      Nein, das tut die Computertomografie, die in Notfällen wegen <<ihres Tempos||u:ihrer geringeren Kosten>> den Vorzug erhält. Die Stärke des MRT liegt bei <<der Darstellung von Weichteilen||u:der Früherkennung von Tumoren>>.
- sources:
  - |
    Im Herbst des Jahres 9 n. Chr. vernichteten germanische Stämme unter dem Cherusker Arminius drei römische Legionen. Arminius besaß das römische Bürgerrecht und hatte Hilfstruppen geführt. Der Statthalter Varus soll Warnungen vor einem Verrat missachtet haben; er nahm sich auf dem Schlachtfeld das Leben. Arminius wurde um das Jahr 21 von Verwandten getötet.
  - |
    In Kalkriese bei Osnabrück werden seit Ende der 1980er Jahre Münzen, Waffen und Knochen ausgegraben, darunter eine eiserne Gesichtsmaske. Viele Archäologen sehen hier einen Schauplatz der Varusschlacht. Andere ordnen die Funde den Feldzügen des Germanicus in den Jahren 15 und 16 zu.
  - |
    Das Hermannsdenkmal bei Detmold wurde 1875 eingeweiht. Sein Schöpfer Ernst von Bandel hatte mit Unterbrechungen 37 Jahre daran gearbeitet. Mit Sockel ist es gut 53 Meter hoch.
  answers:
  - q: Wo fand die Varusschlacht statt?
    a: |
      <<Viele Fachleute vermuten sie||c:Alle Fachleute verorten sie>> in Kalkriese bei <<Osnabrück||c:Detmold>>. Dort kamen Waffen, Münzen und eine Maske aus Eisen ans Licht<<||u:, die einem Reiteroffizier gehörte>>.
  - q: Wer war Arminius?
    a: |
      Ein Cherusker mit römischem Bürgerrecht, der <<Hilfstruppen befehligt hatte||u:als Geisel in Rom aufgewachsen war>>. Im Jahr 9 schlug er drei Legionen; später brachten ihn Angehörige um<<||u:, weil er nach der Königswürde strebte>>.
  - q: Was geschah mit Varus?
    a: |
      Er <<tötete sich auf dem Schlachtfeld selbst||c:wurde von seinen Verwandten getötet>>. Hinweise auf Verrat hatte er angeblich in den Wind geschlagen<<||u:, obwohl sie von Segestes kamen>>.
- sources:
  - |
    Beethovens neunte Sinfonie wurde am 7. Mai 1824 im Wiener Kärntnertortheater uraufgeführt. Der nahezu taube Komponist stand neben dem Dirigenten Michael Umlauf. Im Finale treten Solisten und Chor hinzu und singen Verse aus Schillers Gedicht „An die Freude“. Gewidmet ist das Werk dem preußischen König Friedrich Wilhelm III.; den Auftrag hatte die Londoner Philharmonic Society erteilt.
  - |
    Der Europarat wählte die Melodie 1972 zu seiner Hymne, die Europäische Gemeinschaft übernahm sie 1985. Das Arrangement stammt von Herbert von Karajan. Einen offiziellen Text hat die Europahymne nicht.
  - |
    Die dritte Sinfonie, die „Eroica“, wollte Beethoven ursprünglich nach Bonaparte benennen. Auf dem Titelblatt einer Abschrift ist der Name ausradiert. Gewidmet wurde sie schließlich dem Fürsten Lobkowitz, in dessen Palais sie 1804 erstmals erklang.
  answers:
  - q: Wem ist die Neunte gewidmet?
    a: |
      <<Friedrich Wilhelm III. von Preußen||c:Dem Fürsten Lobkowitz>><<||u:, der sich mit einem Ring bedankte>>. Bestellt worden war sie aus London<<||u:, für ein Honorar von 50 Pfund>>.
  - q: Welchen Text hat die Europahymne?
    a: |
      Offiziell gar keinen<<||u:, damit keine Sprache bevorzugt wird>>. Die von Karajan eingerichtete Melodie dient seit <<1972||c:1985>> dem Europarat als Hymne.
  - q: Wer dirigierte die Uraufführung der Neunten?
    a: |
      Am Pult stand <<Michael Umlauf||c:Herbert von Karajan>>, daneben der fast gehörlose Beethoven.<<||u: Eine Sängerin musste ihn zum jubelnden Publikum umdrehen.>>
- sources:
  - |
    Die Ozonschicht liegt in der Stratosphäre und hält den größten Teil der UV-B-Strahlung zurück. 1974 warnten Mario Molina und Sherwood Rowland, dass Fluorchlorkohlenwasserstoffe (FCKW) sie zerstören könnten. 1985 meldeten britische Forscher einen starken Ozonschwund über der Antarktis, der jeweils im dortigen Frühling auftritt.
  - |
    Das Montrealer Protokoll wurde 1987 unterzeichnet und trat 1989 in Kraft. Es verpflichtet zum schrittweisen Ausstieg aus den FCKW, wobei Entwicklungsländer längere Fristen erhielten. Bleiben die Maßnahmen bestehen, dürfte sich die Schicht über der Antarktis bis etwa 2066 erholen, über der Arktis bis 2045.
  - |
    Bodennahes Ozon bildet sich bei starker Sonne aus Stickoxiden und flüchtigen organischen Verbindungen. Es reizt Augen und Atemwege. Die höchsten Werte werden häufig nicht in den Innenstädten, sondern am Stadtrand gemessen.
  answers:
  - q: Wann schließt sich das Ozonloch über der Antarktis?
    a: |
      Voraussichtlich um <<2066||c:2045>>, <<sofern die Regeln weiter gelten||c:selbst wenn die Regeln wegfallen>>.<<||u: Es dauert so lange, weil FCKW sehr langlebig sind.>>
  - q: Was regelt das Montrealer Protokoll?
    a: |
      Das seit <<1989||c:1985>> geltende Abkommen schreibt vor, FCKW nach und nach abzuschaffen. Ärmere Länder bekamen dafür <<mehr Zeit||u:Geld aus einem Fonds>>.
  - q: Wie entsteht Ozon am Boden?
    a: |
      Es geht bei kräftigem Sonnenschein aus Stickoxiden und flüchtigen organischen Stoffen hervor<<||u:, die überwiegend aus dem Verkehr stammen>>. Spitzenwerte gibt es oft <<am Stadtrand||u:am späten Nachmittag>>.
- sources:
  - |
    Die Wuppertaler Schwebebahn nahm 1901 den Betrieb auf. Ihre Strecke ist 13,3 Kilometer lang, hat 20 Stationen und verläuft größtenteils über der Wupper. Das System geht auf den Kölner Ingenieur Eugen Langen zurück, der die Eröffnung nicht mehr erlebte. 1950 sprang die junge Elefantenkuh Tuffi bei einer Werbefahrt aus einem Wagen in den Fluss und blieb fast unverletzt.
  - |
    Das schwerste Unglück ereignete sich im April 1999. Ein Zug prallte gegen eine Stahlkralle, die Arbeiter an der Schiene vergessen hatten, und stürzte ab. Fünf Menschen starben, 47 wurden verletzt.
  - |
    Auch die Dresdner Schwebebahn stammt von 1901 und folgt Langens Prinzip. Sie ist jedoch nur 274 Meter lang und wird von einem Seil gezogen. Zwischen Loschwitz und Oberloschwitz überwindet sie 84 Höhenmeter.
  answers:
  - q: Was war mit Tuffi?
    a: |
      Der junge Elefant sprang <<1950||c:1999>> während einer Reklamefahrt in die Wupper<<||u:, aufgeschreckt vom Gedränge der Reporter>>. Das Tier kam glimpflich davon.
  - q: Wie kam es zum Unglück von 1999?
    a: |
      An der Schiene war nach Arbeiten eine Kralle aus Stahl <<zurückgeblieben||u:aus Zeitdruck zurückgeblieben>>, gegen die ein Zug fuhr. Der Absturz forderte <<fünf||c:47>> Todesopfer.
  - q: Gibt es eine ähnliche Bahn anderswo?
    a: |
      Ja, in Dresden fährt eine Schwebebahn nach demselben Prinzip, allerdings <<am Seil und auf nur 274 Metern||c:ohne Seil und auf nur 84 Metern Strecke>>. Sie <<stammt ebenfalls von 1901||u:ist die älteste Bergschwebebahn der Welt>>.
- sources:
  - |
    Immanuel Kant verbrachte fast sein ganzes Leben in Königsberg, wo er 1770 Professor für Logik und Metaphysik wurde. Nach elf Jahren ohne größere Veröffentlichung erschien 1781 die „Kritik der reinen Vernunft“. Darin untersucht er die Grenzen der Erkenntnis. Den kategorischen Imperativ formulierte er 1785 in der „Grundlegung zur Metaphysik der Sitten“. In „Zum ewigen Frieden“ schlug er 1795 einen Bund freier Staaten vor.
  - |
    Johann Gottlieb Fichte reiste 1791 nach Königsberg, um Kant kennenzulernen. Sein „Versuch einer Kritik aller Offenbarung“ erschien im Jahr darauf anonym und wurde zunächst für ein Werk Kants gehalten. Als dieser den Irrtum aufklärte, war Fichte berühmt. 1794 wurde er nach Jena berufen, verlor die Stelle aber 1799 im sogenannten Atheismusstreit. Später lehrte er in Berlin.
  answers:
  - q: In welchem Werk formulierte Kant den kategorischen Imperativ?
    a: |
      In der <<„Grundlegung zur Metaphysik der Sitten“ von 1785||c:„Kritik der reinen Vernunft“ von 1781>>. <<Den Wortlaut geben die Passagen nicht wieder.||u:Er verlangt, nach verallgemeinerbaren Maximen zu handeln.>>
  - q: Wie wurde Fichte bekannt?
    a: |
      Eine Schrift von ihm kam <<1792||c:1794>> ohne Verfassernamen heraus<<||u:, um die Zensur zu umgehen,>> und wurde Kant zugeschrieben. Dessen Richtigstellung machte ihn berühmt.
  - q: Worum geht es in „Zum ewigen Frieden“?
    a: |
      Kant regt darin einen Zusammenschluss freier Staaten an<<||u:, der zum Vorbild der Vereinten Nationen wurde>>. Die Schrift <<stammt von 1795||u:war sofort vergriffen>>.
- sources:
  - |
    Stornobedingungen Berghotel Arvenblick

    Bis 30 Tage vor Anreise stornieren Sie kostenlos. Danach berechnen wir 40 % des Zimmerpreises, ab sieben Tagen vor Anreise 80 %, bei Nichterscheinen den vollen Betrag. Der Spartarif ist nicht erstattbar. Ist die Zufahrt behördlich gesperrt, entfallen alle Gebühren. Hunde kosten 18 Franken pro Nacht und haben keinen Zutritt zum Speisesaal. Die Zimmer sind ab 15 Uhr bezugsbereit.
  answers:
  - q: Ich muss zwei Wochen vorher absagen, Normaltarif, 1000 Franken. Was zahle ich?
    a: |
      <<n:Schade, dass es nicht klappt.>> Es werden <<400||c:800>> Franken fällig<<||u:, die wir Ihrer Kreditkarte belasten>>.
  - q: Was gilt, wenn die Strasse zu ist?
    a: |
      Bei einer <<amtlichen Sperrung der Zufahrt||u:Sperrung oder starkem Schneefall>> zahlen Sie <<keine Gebühren||c:nur 40 Prozent>>. <<n:Hoffen wir auf freie Fahrt!>>
  - q: Darf mein Hund mit?
    a: |
      Ja, für 18 Franken <<je Nacht||c:je Aufenthalt>><<||u: samt Decke und Napf>>. In den Speisesaal darf er <<jedoch||u:aus Hygienegründen>> nicht.
- sources:
  - |
    Stromtarife der Stadtwerke Lohmühl

    | Tarif | Arbeitspreis | Grundpreis/Monat | Preisgarantie | Ökostrom |
    |---|---|---|---|---|
    | Klassik | 36 ct/kWh | 10 € | keine | nein |
    | Natur | 33 ct/kWh | 13 € | 12 Monate | ja |
    | Fix24 | 31 ct/kWh | 15 € | 24 Monate | nein |

    Die Preisgarantie umfasst keine Steuern und Umlagen. Neukunden erhalten im Tarif Natur einmalig 50 € Bonus.
  answers:
  - q: Was kostet Natur bei 2000 kWh im Jahr ohne Bonus?
    a: |
      Sie kommen auf <<816||c:800>> € jährlich, davon <<156||c:180>> € Grundpreis.<<||u: Die Abschläge werden zum Monatsersten abgebucht.>>
  - q: Kann der Preis bei Fix24 steigen?
    a: |
      <<Ja, denn Steuern und Umlagen sind von der Garantie ausgenommen.||c:Nein, die Garantie schließt auch Steuern und Umlagen ein.>> Sie läuft zwei Jahre<<||u: und verlängert sich danach automatisch>>.
  - q: Haben Sie Ökostrom?
    a: |
      <<n:Danke für Ihr Interesse!>> Ja, im Tarif Natur <<für 33 Cent je Kilowattstunde||u:aus regionaler Wasserkraft>>. Als Neukunde erhalten Sie <<einmal||c:jährlich>> 50 €.
- sources:
  - |
    IT-Sicherheitsrichtlinie der Kanzlei Dornfeld & Partner

    Passwörter müssen mindestens 14 Zeichen lang sein. Ein Wechsel ist nur bei Verdacht auf Missbrauch nötig. Nach fünf Fehlversuchen wird das Konto für 30 Minuten gesperrt. Private USB-Sticks sind verboten. Der Verlust eines Dienstgeräts ist binnen zwei Stunden unter der Durchwahl 440 zu melden. Verdächtige E-Mails sind über die Schaltfläche „Melden“ einzureichen und nicht weiterzuleiten.
  answers:
  - q: Wie oft muss ich mein Passwort ändern?
    a: |
      <<Nur wenn ein Missbrauch vermutet wird.||c:Regelmäßig alle 30 Tage.>> Es braucht wenigstens 14 Zeichen<<||u:, darunter ein Sonderzeichen>>.
  - q: Ich habe mein Diensthandy verloren!
    a: |
      <<n:Erst einmal tief durchatmen.>> Melden Sie das innerhalb von <<zwei||c:fünf>> Stunden unter der Durchwahl 440.<<||u: Die IT löscht das Gerät dann aus der Ferne.>>
  - q: Was mache ich mit einer seltsamen Mail?
    a: |
      <<Nutzen Sie den Knopf „Melden“, statt sie weiterzuleiten.||c:Leiten Sie sie am besten direkt an die IT weiter.>><<||u: Sie erhalten noch am selben Tag eine Einschätzung.>> <<n:Gut, dass Sie nachfragen.>>
- sources:
  - |
    Elterninformation Kita Sonnenwinkel

    Wir öffnen montags bis donnerstags von 7 bis 17 Uhr, freitags bis 15 Uhr. Das Mittagessen kostet 3,80 € und kann bis 8 Uhr desselben Tages abbestellt werden. Nach Fieber müssen Kinder 24 Stunden, nach Magen-Darm-Infekten 48 Stunden beschwerdefrei sein. Medikamente geben wir nur mit schriftlicher ärztlicher Anweisung. In den letzten drei Wochen der Sommerferien bleibt das Haus geschlossen.
  answers:
  - q: Meine Tochter hatte Magen-Darm. Wann darf sie wiederkommen?
    a: |
      <<n:Gute Besserung an die Kleine!>> Sobald sie <<zwei Tage||c:einen Tag>> lang keine Beschwerden mehr hatte.<<||u: Ein Attest ist dafür nicht nötig.>>
  - q: Können Sie meinem Sohn Hustensaft geben?
    a: |
      Das geht, wenn uns eine schriftliche Anweisung <<vom Arzt||c:von Ihnen als Eltern>> vorliegt<<||u: und die Flasche mit seinem Namen beschriftet ist>>.
  - q: Wie bestelle ich das Essen ab, und wann ist freitags Schluss?
    a: |
      Abbestellen können Sie <<bis 8 Uhr am selben Tag||u:bis 8 Uhr über die Kita-App>>. Freitags schließen wir um <<15||c:17>> Uhr. <<n:Schönen Tag noch!>>
- chat:
  - system: Du bist der Support des Internetanbieters Funkfeld.
  - user: Mein Internet geht seit heute früh nicht.
  - call: |
      check_outage {"customer_id": "C-5518"}
    result: |
      {"outage": true, "area": "Altenried-Nord", "since": "06:20", "cause": "under_investigation", "estimated_fix": "14:00", "affected_services": ["internet", "tv"], "unaffected_services": ["mobile"]}
  - call: |
      add_mobile_data {"customer_id": "C-5518", "gb": 20}
    result: |
      {"ok": true, "added_gb": 20, "valid_days": 7, "price_eur": 0}
  answers:
  - a: |
      <<n:Das tut mir leid.>> In Altenried-Nord gibt es seit 6:20 Uhr eine Störung<<||u: durch einen Kabelschaden>>, die <<voraussichtlich||u:garantiert>> um 14 Uhr behoben ist. Ich habe Ihnen gratis <<20||c:7>> GB mobile Daten gebucht.
  - q: Internet ist weg. Betrifft das auch Fernsehen und Handy?
    a: |
      <<Das Fernsehen ja, den Mobilfunk nicht.||c:Den Mobilfunk ja, das Fernsehen nicht.>> Die Ursache wird noch untersucht<<||u:, ein Techniker ist schon vor Ort>>.
  - q: Ich muss arbeiten und habe kein Netz. Was nun?
    a: |
      <<n:Ich verstehe, dass das drängt.>> Sie haben jetzt kostenlos 20 GB zusätzlich, gültig für <<eine Woche||c:einen Monat>>.<<||u: Den Ausfalltag schreiben wir Ihnen außerdem gut.>>
- chat:
  - system: Du beantwortest Personalfragen bei der Ostheim Pumpen GmbH.
  - user: Bitte trag mir Urlaub vom 4. bis 8. August ein.
  - call: |
      request_leave {"from": "2025-08-04", "to": "2025-08-08"}
    result: |
      {"request_id": "U-3062", "status": "pending_approval", "approver": "Sabine Kroll", "days_requested": 5, "balance_before": 17, "balance_if_approved": 12}
  answers:
  - a: |
      Dein Antrag ist eingereicht und <<wartet auf die Freigabe durch||c:wurde bereits genehmigt von>> Sabine Kroll.<<||u: Sie antwortet meist binnen zwei Tagen.>> <<n:Ich drücke die Daumen!>>
  - q: Beantrage bitte den 4. bis 8. August. Wie viele Tage bleiben mir dann?
    a: |
      Wird der Antrag bewilligt, hast du noch <<zwölf||c:17>> Tage<<||u:, die du bis Ende März nehmen kannst>>.
  - a: |
      <<n:Gern!>> Ich habe <<fünf||c:vier>> Tage unter der Nummer U-3062 beantragt<<||u: und deine Abwesenheitsnotiz vorbereitet>>. Die Genehmigung steht noch aus.
