- sources:
  - |
    Maria Sibylla Merian
    Maria Sibylla Merian (1647–1717) war eine in Frankfurt am Main geborene Naturforscherin und Künstlerin. Sie gehörte zu den Ersten, die die Verwandlung von Raupen systematisch beobachteten und die Tiere zusammen mit ihren Futterpflanzen abbildeten. 1699 segelte sie mit ihrer jüngeren Tochter von Amsterdam nach Surinam. Eine schwere Krankheit zwang sie 1701 zur Rückkehr; ihr Hauptwerk erschien vier Jahre später.
  - |
    Matthäus Merian der Ältere
    Der aus Basel stammende Kupferstecher Matthäus Merian, Vater von Maria Sibylla, übernahm in Frankfurt den Verlag seines Schwiegervaters. Bekannt wurde er durch die Städteansichten der „Topographia Germaniae“, deren erster Band 1642 herauskam. Er starb 1650 nach langer Krankheit in Langenschwalbach. Seine Söhne führten das Unternehmen weiter und brachten die noch fehlenden Bände heraus.
  - |
    Amalie Dietrich
    Amalie Dietrich aus dem sächsischen Siebenlehn sammelte ab 1863 im Auftrag des Hamburger Kaufmanns Godeffroy Pflanzen und Tiere in Australien. Sie blieb fast zehn Jahre dort, während ihre Tochter in Deutschland zur Schule ging. Eine akademische Ausbildung besaß sie nicht. Nach ihrer Heimkehr betreute sie die Sammlungen ihres Auftraggebers; mehrere Pflanzenarten tragen ihren Namen.
  answers:
  - q: Wofür ist Maria Sibylla Merian bekannt?
    a: |
      Die <<aus Frankfurt||c:aus Basel>> stammende Forscherin ist dafür bekannt, dass sie <<als eine der Ersten||u:als Erste überhaupt>> planmäßig verfolgte, wie sich Raupen verwandeln, und die Insekten in ihren Bildern <<gemeinsam mit den Pflanzen zeigte, von denen sie leben||u:stets in natürlicher Größe und auf feinem Pergament zeigte>>.
  - q: Warum kehrte Merian aus Surinam zurück?
    a: |
      Merian musste ihren Aufenthalt in Surinam, wohin sie mit ihrer <<jüngeren||c:älteren>> Tochter gereist war, nach rund <<zwei||c:zehn>> Jahren abbrechen, weil sie <<ernsthaft krank geworden||u:schwer an Malaria erkrankt>> war.
  - q: Wer bezahlte Merians Reise nach Südamerika?
    a: |
      <<Wer für die Kosten der Reise aufkam, geht aus den Texten nicht hervor.||u:Die Kosten der Reise trug der Frankfurter Verlag ihres Vaters.>> Die Überfahrt begann <<1699 in Amsterdam||c:1699 in Hamburg>>, und ihr wichtigstes Werk kam <<1705, also erst nach der Heimkehr,||c:1701, also im Jahr der Heimkehr,>> heraus.
- sources:
  - |
    Lötschbergtunnel
    Der 14,6 Kilometer lange Lötschbergtunnel verbindet Kandersteg mit Goppenstein und wurde 1913 eröffnet. Beim Vortrieb unter dem Gasterntal brachen im Juli 1908 Wasser und Geröll in den Stollen ein; 25 Arbeiter starben. Die Unglücksstelle wurde zugemauert und mit drei Kurven umfahren. Die Strecke war von Beginn an elektrifiziert und dient heute unter anderem dem Autoverlad. Betreiberin ist eine Gesellschaft mit Sitz in Bern.
  - |
    Simplontunnel
    Der Simplontunnel führt von Brig im Wallis nach Iselle in Italien. Die erste der beiden knapp 20 Kilometer langen Röhren ging 1906 in Betrieb, die zweite 1922. Den Arbeitern machten heiße Quellen und Gesteinstemperaturen von mehr als 50 Grad zu schaffen. Über sieben Jahrzehnte lang war er der längste Eisenbahntunnel der Welt. Die Staatsgrenze liegt ungefähr in seiner Mitte.
  - |
    Arlbergbahntunnel
    Zwischen St. Anton in Tirol und Langen in Vorarlberg unterquert seit 1884 ein gut zehn Kilometer langer Bahntunnel den Arlberg. Die Bauleitung hatte Julius Lott, der die Fertigstellung nicht mehr erlebte. Der Rauch der Dampflokomotiven belastete Personal und Reisende erheblich. Mitte der 1920er Jahre wurde die Strecke auf elektrischen Betrieb umgestellt.
  answers:
  - q: Was geschah 1908 beim Bau des Lötschbergtunnels?
    a: |
      Im Juli 1908 kamen 25 Arbeiter ums Leben, als <<unter dem Gasterntal||u:nach einer Sprengung unter dem Gasterntal>> Wasser und Geröll in den Stollen drangen. Man <<verschloss den betroffenen Abschnitt und führte die Trasse um ihn herum||c:räumte den betroffenen Abschnitt und führte die Trasse gerade hindurch>>, ehe der Tunnel <<1913||c:1906>> in Betrieb ging.
  - q: Wie lang ist der Simplontunnel?
    a: |
      Der Simplontunnel zwischen <<Brig und dem italienischen Iselle||c:Kandersteg und dem italienischen Iselle>> misst <<nicht ganz 20||c:etwas mehr als 20>> Kilometer und hielt mehr als siebzig Jahre lang den Weltrekord unter den Eisenbahntunneln<<, wobei er aus zwei Röhren besteht||u:, bis ihn ein Bau in Japan übertraf>>.
  - q: Wer leitete den Bau des Arlbergbahntunnels?
    a: |
      Geleitet wurden die Arbeiten von <<Julius Lott||c:Louis Favre>>, der allerdings <<schon nicht mehr am Leben war||u:bereits an Tuberkulose gestorben war>>, als der gut zehn Kilometer lange Tunnel <<zwischen Tirol und Vorarlberg||c:zwischen dem Wallis und Italien>> fertig wurde.
- sources:
  - |
    Quastenflosser
    Quastenflosser waren lange nur als Fossilien bekannt und galten als seit der Kreidezeit ausgestorben. Im Dezember 1938 bemerkte die Museumskuratorin Marjorie Courtenay-Latimer ein Exemplar im Fang eines Trawlers im südafrikanischen East London. Wissenschaftlich beschrieben wurde es von James Smith. Ein zweites Tier tauchte erst 1952 bei den Komoren auf. Tagsüber ruhen die Fische meist in Höhlen in etwa 200 Metern Tiefe.
  - |
    Manado-Quastenflosser
    Die zweite lebende Art wurde 1997 auf einem Fischmarkt der indonesischen Insel Sulawesi entdeckt, wo sie dem Biologen Mark Erdmann und seiner Frau auffiel. Anders als ihre bläulichen afrikanischen Verwandten wurden die Tiere als bräunlich beschrieben. Erbgutvergleiche deuten darauf hin, dass sich beide Linien vor vielen Millionen Jahren trennten. Die Größe des Bestands ist unbekannt.
  - |
    Lungenfische
    Lungenfische leben mit sechs Arten in Süßgewässern Afrikas, Südamerikas und Australiens. Die afrikanischen Arten können Trockenzeiten eingegraben im Schlamm überstehen, geschützt von einer Schleimhülle; die australische Art ist dazu nicht imstande. Nach Ansicht der meisten Fachleute sind die Lungenfische die nächsten lebenden Verwandten der Landwirbeltiere. Ihr Erbgut zählt zu den größten im Tierreich.
  answers:
  - q: Wer entdeckte den ersten Quastenflosser der Neuzeit?
    a: |
      Entdeckt hat ihn <<die Kuratorin Marjorie Courtenay-Latimer||c:der Biologe Mark Erdmann>> Ende 1938 <<in Südafrika||c:auf den Komoren>> unter den Fischen eines Trawlers, während die wissenschaftliche Beschreibung von <<James Smith||c:Mark Erdmann>> stammt.
  - q: Wo halten sich Quastenflosser am Tag auf?
    a: |
      Den Tag verbringen Quastenflosser <<überwiegend||c:ausnahmslos>> in Höhlen, die <<ungefähr 200 Meter unter der Oberfläche liegen||u:ihnen in 200 Metern Tiefe Schutz vor Haien bieten>>, und sie nutzen diese Zeit <<zum Ruhen||u:zum Ruhen in kleinen Gruppen>>.
  - q: Können Lungenfische eine Dürre überleben?
    a: |
      <<Zumindest die afrikanischen Arten||c:Sämtliche sechs lebenden Arten>> sind dazu in der Lage, indem sie sich <<in den Schlamm eingraben||u:bis zu vier Jahre im Schlamm eingraben>> und dort <<von einer Hülle aus Schleim geschützt werden||u:von ihrem eigenen Muskelgewebe zehren>>.
- sources:
  - |
    Fanny Blankers-Koen
    Die niederländische Leichtathletin Fanny Blankers-Koen gewann bei den Olympischen Spielen 1948 in London vier Goldmedaillen: über 100 und 200 Meter, über 80 Meter Hürden und mit der Sprintstaffel. Sie war damals 30 Jahre alt und Mutter zweier Kinder. Im Hoch- und im Weitsprung trat sie nicht an, obwohl sie in beiden Disziplinen den Weltrekord hielt. Trainiert wurde sie von ihrem Ehemann.
  - |
    Wilma Rudolph
    Die US-Amerikanerin Wilma Rudolph erkrankte als Kind an Kinderlähmung und trug jahrelang eine Beinschiene. Mit sechzehn holte sie 1956 in Melbourne Staffelbronze. Vier Jahre später siegte sie in Rom über 100 und 200 Meter sowie mit der Staffel. Bereits 1962 beendete sie ihre Laufbahn; danach arbeitete sie als Lehrerin und gründete eine Stiftung für junge Sportler.
  - |
    Betty Cuthbert
    Betty Cuthbert aus Australien wurde 1956 in Melbourne als Achtzehnjährige dreifache Olympiasiegerin im Sprint. In Rom schied sie verletzt aus und zog sich vorübergehend zurück. 1964 gewann sie in Tokio den erstmals für Frauen ausgetragenen Lauf über 400 Meter. Diesen Sieg bezeichnete sie selbst als das einzige vollkommene Rennen ihres Lebens.
  answers:
  - q: Wie viele Goldmedaillen gewann Fanny Blankers-Koen 1948?
    a: |
      Die damals <<dreißigjährige||c:achtzehnjährige>> Niederländerin wurde in London <<viermal||c:dreimal>> Olympiasiegerin, wobei sie neben den beiden Sprintstrecken auch das Hürdenrennen <<und die Staffel||u:in olympischer Rekordzeit>> gewann.
  - q: Warum startete Blankers-Koen in London nicht im Weitsprung?
    a: |
      <<Einen Grund für ihr Fehlen im Weitsprung nennen die Passagen nicht.||u:Sie verzichtete auf den Weitsprung, weil ihr Ehemann dazu riet.||u:Sie durfte laut Reglement nur in drei Einzeldisziplinen antreten.>> Dabei war sie zu jener Zeit <<sowohl dort als auch im Hochsprung||c:zwar dort, nicht aber im Hochsprung>> Inhaberin des Weltrekords.
  - q: Was machte Wilma Rudolph nach ihrer Karriere?
    a: |
      Nachdem sie sich <<1962||c:1964>> <<vom Wettkampfsport||u:wegen der Folgen ihrer Kinderlähmung vom Sport>> zurückgezogen hatte, war Rudolph <<als Lehrerin||u:als Grundschullehrerin>> tätig und rief außerdem eine Stiftung für den sportlichen Nachwuchs ins Leben.
- sources:
  - |
    Isenheimer Altar
    Der Isenheimer Altar entstand etwa zwischen 1512 und 1516 für das Antoniterkloster im elsässischen Isenheim. Die Gemälde schuf Matthias Grünewald, die Schnitzfiguren werden Niklaus von Hagenau zugeschrieben. Die Mönche pflegten Menschen, die am Antoniusfeuer litten. Manche Forscher vermuten, dass die Kranken zu Beginn ihrer Behandlung vor den Altar geführt wurden. Heute steht das Werk im Museum Unterlinden in Colmar.
  - |
    Genter Altar
    Der 1432 vollendete Flügelaltar in der Genter Kathedrale St. Bavo gilt als Hauptwerk Jan van Eycks. Eine Inschrift nennt auch dessen Bruder Hubert, dessen Anteil jedoch umstritten ist. Gestiftet wurde der Altar von Joos Vijd und seiner Frau. 1934 wurden zwei Tafeln gestohlen; eine gab der Dieb zurück, die andere ist verschollen und wurde durch eine Kopie ersetzt.
  - |
    Krakauer Hochaltar
    Den Hochaltar der Krakauer Marienkirche schnitzte Veit Stoß von 1477 bis 1489. Das Gehäuse besteht aus Eiche, die Figuren aus Lindenholz. Die Kosten brachten die Bürger der Stadt auf. Im Zweiten Weltkrieg verschleppten die deutschen Besatzer das Werk nach Nürnberg; seit 1957 befindet es sich wieder an seinem ursprünglichen Platz.
  answers:
  - q: Wer hat den Isenheimer Altar geschaffen?
    a: |
      Die Bilder des <<für ein elsässisches Kloster||u:im Auftrag von Guido Guersi>> angefertigten Altars malte <<Matthias Grünewald||c:Jan van Eyck>>, während die geschnitzten Figuren <<als Arbeit des Niklaus von Hagenau gelten||u:aus der Hand des Niklaus von Hagenau stammen>>.
  - q: Welche Rolle spielte der Isenheimer Altar in der Krankenpflege?
    a: |
      <<Einer Vermutung mancher Forscher zufolge||u:Wie die Forschung sicher belegt hat,>> brachte man die Patienten <<am Anfang||c:erst am Ende>> ihrer Behandlung vor den Altar. Die Mönche in Isenheim kümmerten sich um Menschen, die <<am sogenannten Antoniusfeuer||u:durch Mutterkorn am Antoniusfeuer>> erkrankt waren.
  - q: Ist der Genter Altar vollständig erhalten?
    a: |
      Nein, von den zwei Tafeln, die <<1934||c:im Zweiten Weltkrieg>> entwendet wurden, <<kam nur eine zurück||c:kam keine einzige zurück>>. An der Stelle des verschollenen Bildes ist deshalb <<eine Nachbildung||u:seit 1945 eine Kopie>> zu sehen.
- sources:
  - |
    Aralsee
    Der Aralsee zwischen Kasachstan und Usbekistan war um 1960 mit rund 68.000 Quadratkilometern der viertgrößte See der Erde. Weil seinen Zuflüssen Amudarja und Syrdarja große Wassermengen für den Baumwollanbau entnommen wurden, schrumpfte er und zerfiel in mehrere Teile. Seit 2005 staut der Kokaral-Damm den nördlichen Rest, dessen Pegel daraufhin stieg. Dort wird inzwischen wieder gefischt, während das östliche Becken zeitweise ganz trockenliegt.
  - |
    Tschadsee
    Der Tschadsee am Südrand der Sahara ist nur wenige Meter tief, sodass seine Fläche stark schwankt. Etwa neun Zehntel des Wassers bringt der Schari heran. In den Dürren der 1970er und 1980er Jahre verlor der See den größten Teil seiner Ausdehnung. Obwohl er keinen oberirdischen Abfluss hat, enthält er Süßwasser. Eine Zuleitung aus dem Kongobecken wurde vorgeschlagen, aber nicht gebaut.
  - |
    Balchaschsee
    Der sichelförmige Balchaschsee liegt im Osten Kasachstans. Eine Halbinsel teilt ihn in eine flache Westhälfte mit nahezu süßem Wasser und eine tiefere, salzige Osthälfte. Sein wichtigster Zufluss ist der in China entspringende Ili. Umweltverbände befürchten, dass ihm ein ähnliches Schicksal wie dem Aralsee bevorsteht. Im Winter friert er zu.
  answers:
  - q: Warum ist der Aralsee geschrumpft?
    a: |
      Der einst <<viertgrößte||c:zweitgrößte>> See der Welt verlor an Fläche, weil man aus <<Amudarja und Syrdarja||c:Schari und Ili>> sehr viel Wasser abzweigte, um damit <<Baumwollfelder||u:Baumwoll- und Reisfelder>> zu versorgen.
  - q: Hat sich der Aralsee wieder erholt?
    a: |
      Nur teilweise: Im <<Norden||c:Osten>> ist der Wasserstand dank des <<seit 2005 bestehenden||u:von der Weltbank bezahlten>> Kokaral-Damms gestiegen, und auch <<Fischfang wird dort wieder betrieben||u:der Salzgehalt ist dort wieder gesunken>>.
  - q: Ist der Balchaschsee ein Salzsee?
    a: |
      Das trifft nur auf seinen <<tieferen östlichen||c:flacheren westlichen>> Teil zu, denn <<jenseits einer Halbinsel, die den See teilt,||u:wegen des einmündenden Ili>> ist das Wasser fast süß. <<Umweltverbände sorgen sich, dass der See||u:Es steht inzwischen fest, dass der See>> eine ähnliche Entwicklung nehmen wird wie der Aralsee.
- sources:
  - |
    Hambacher Fest
    Ende Mai 1832 zogen schätzungsweise 20.000 bis 30.000 Menschen zur Schlossruine oberhalb von Hambach in der damals bayerischen Pfalz. Eingeladen hatten unter anderem die Publizisten Siebenpfeiffer und Wirth. Die Redner forderten Pressefreiheit und nationale Einheit; auch polnische und französische Gäste nahmen teil. Der Deutsche Bund reagierte mit verschärfter Zensur. Siebenpfeiffer floh 1833 aus der Haft und lebte fortan in der Schweiz.
  - |
    Wartburgfest
    Im Oktober 1817 versammelten sich auf Einladung der Jenaer Burschenschaft rund 500 Studenten und einige Professoren auf der Wartburg bei Eisenach. Anlass waren die Jahrestage der Reformation und der Völkerschlacht bei Leipzig. Nach dem offiziellen Teil verbrannte eine kleinere Gruppe Uniformteile und Papierbündel, die für missliebige Bücher standen. Der Weimarer Großherzog hatte das Treffen genehmigt.
  - |
    Frankfurter Wachensturm
    Am 3. April 1833 überfielen etwa fünfzig Aufständische, überwiegend Studenten, zwei Wachen in Frankfurt am Main. Sie wollten die Gesandten des Bundestags gefangen nehmen und eine allgemeine Erhebung auslösen. Der Plan war verraten worden, und die Bevölkerung schloss sich nicht an. Einige Beteiligte entkamen später nach Amerika. Andere saßen jahrelang in Haft.
  answers:
  - q: Wie viele Menschen kamen zum Hambacher Fest?
    a: |
      An dem Fest, das <<im Mai 1832||c:im Oktober 1817>> in der Pfalz stattfand, nahmen <<nach Schätzungen zwischen 20.000 und 30.000||c:nach Schätzungen deutlich über 30.000>> Menschen teil, darunter auch Besucher aus <<Polen und Frankreich||u:Polen, England und Frankreich>>.
  - q: Was wurde beim Wartburgfest verbrannt?
    a: |
      Im Anschluss an das offizielle Programm warf <<ein Teil der Anwesenden||c:die gesamte Versammlung>> Stücke von <<Uniformen||u:preußischen Uniformen>> ins Feuer, dazu Bündel aus Papier, die <<unliebsame Bücher||u:Schriften Kotzebues>> verkörpern sollten.
  - q: Was war das Ziel des Frankfurter Wachensturms?
    a: |
      Die rund <<fünfzig||c:fünfhundert>> Angreifer, <<die meisten von ihnen Studenten||u:die meisten von ihnen Gäste des Hambacher Fests>>, hatten vor, die Bundestagsgesandten festzusetzen und <<einen breiten Aufstand in Gang zu bringen||u:damit Siebenpfeiffer aus der Haft freizupressen>>.
- sources:
  - |
    Ignaz Semmelweis
    Der ungarische Arzt Ignaz Semmelweis stellte am Wiener Allgemeinen Krankenhaus fest, dass in der von Ärzten betreuten Abteilung weit mehr Mütter am Kindbettfieber starben als bei den Hebammen. 1847 ordnete er an, die Hände nach Leichenöffnungen mit Chlorkalklösung zu waschen, worauf die Sterblichkeit stark sank. Viele Kollegen lehnten seine Lehre ab. 1850 ging er nach Pest; sein Buch erschien erst 1861.
  - |
    Joseph Lister
    Der britische Chirurg Joseph Lister behandelte ab 1865 in Glasgow offene Knochenbrüche mit Verbänden, die in Karbolsäure getränkt waren. Angeregt hatten ihn Pasteurs Arbeiten über die Gärung. Seine Ergebnisse veröffentlichte er 1867. In Deutschland setzte sich das Verfahren rascher durch als in London. Lister wurde später geadelt und stand fünf Jahre der Royal Society vor.
  - |
    John Snow
    John Snow führte 1854 einen Choleraausbruch im Londoner Stadtteil Soho auf eine öffentliche Wasserpumpe zurück, deren Schwengel daraufhin entfernt wurde. Die Zahl der Neuerkrankungen war zu diesem Zeitpunkt allerdings schon rückläufig. Snow gilt als einer der Begründer der Epidemiologie. Als Narkosearzt verabreichte er Königin Victoria bei zwei Geburten Chloroform.
  answers:
  - q: Welche Maßnahme führte Semmelweis gegen das Kindbettfieber ein?
    a: |
      Semmelweis schrieb 1847 in <<Wien||c:Pest>> vor, sich nach Obduktionen die Hände mit <<einer Lösung aus Chlorkalk||c:verdünnter Karbolsäure>> zu reinigen, und in der Folge starben <<erheblich weniger||u:nur noch gut ein Prozent der>> Mütter.
  - q: Wann verließ Semmelweis Wien?
    a: |
      Er wechselte im Jahr <<1850||c:1861>> nach Pest, <<also elf Jahre bevor sein Buch herauskam||u:weil viele Kollegen seine Lehre ablehnten||u:nachdem sein Vertrag nicht verlängert worden war>>.
  - q: Welche Bedeutung hat John Snow für die Medizin?
    a: |
      Snow wird <<zu den Begründern der Epidemiologie gezählt||u:als alleiniger Begründer der Epidemiologie angesehen>> und machte 1854 <<eine Wasserpumpe||u:mithilfe einer Karte eine Pumpe>> als Quelle der Cholera in Soho aus. Als man deren Schwengel abnahm, <<gingen die neuen Fälle bereits zurück||c:stieg die Zahl der neuen Fälle noch an>>.
- sources:
  - |
    Titan (Mond)
    Titan, der größte Mond des Saturn, wurde 1655 von Christiaan Huygens entdeckt. Seine dichte Atmosphäre besteht überwiegend aus Stickstoff; der Druck am Boden liegt etwa um die Hälfte über dem irdischen. Vor allem in der Nordpolregion gibt es Seen aus flüssigem Methan und Ethan. Im Januar 2005 setzte eine europäische Sonde auf der Oberfläche auf und sendete von dort gut eine Stunde lang.
  - |
    Enceladus (Mond)
    Den rund 500 Kilometer großen Saturnmond Enceladus fand Wilhelm Herschel im Jahr 1789. Seine Eisoberfläche wirft fast das gesamte Sonnenlicht zurück. Aus Spalten nahe dem Südpol schießen Fontänen aus Wasserdampf und Eiskörnern, die den E-Ring des Planeten speisen. Einige Wissenschaftler halten den Ozean unter der Kruste für den aussichtsreichsten Ort bei der Suche nach außerirdischem Leben.
  - |
    Triton (Mond)
    Triton umkreist den Neptun entgegen dessen Drehrichtung und ist wahrscheinlich ein eingefangener Körper aus dem Kuipergürtel. William Lassell entdeckte ihn 1846, nur siebzehn Tage nach dem Planeten selbst. Die bislang einzige Sonde in seiner Nähe war Voyager 2, die 1989 eine sehr dünne Stickstoffatmosphäre nachwies.
  answers:
  - q: Gibt es auf Titan Seen?
    a: |
      Ja, auf dem <<größten||c:zweitgrößten>> Saturnmond finden sich Seen, die mit Methan und Ethan gefüllt sind und <<hauptsächlich rund um den Nordpol||c:hauptsächlich rund um den Südpol||u:bei etwa minus 180 Grad am Nordpol>> liegen.
  - q: Warum interessiert sich die Forschung für Enceladus?
    a: |
      Unter der Kruste des <<1789 von Herschel||c:1655 von Huygens>> entdeckten Mondes liegt ein <<Ozean||u:salziger Ozean>>, der <<nach Meinung einiger Forscher||u:nach einhelliger Meinung der Forschung>> die besten Aussichten bietet, Leben außerhalb der Erde zu finden.
  - q: Woher stammt der Neptunmond Triton?
    a: |
      Triton <<kommt vermutlich||u:kommt ursprünglich>> aus dem Kuipergürtel und <<dürfte von Neptun eingefangen worden sein||u:dürfte dort Teil eines Doppelkörpers gewesen sein>>. Seine Bahn verläuft <<gegenläufig zur||c:im selben Sinn wie die>> Rotation des Planeten.
- sources:
  - |
    Effi Briest
    Theodor Fontanes Roman „Effi Briest“ erschien 1894/95 zunächst in Fortsetzungen in der „Deutschen Rundschau“. Die siebzehnjährige Effi heiratet den gut zwanzig Jahre älteren Baron von Innstetten und zieht mit ihm nach Kessin in Hinterpommern. Jahre nach ihrer Affäre mit Major Crampas findet der Ehemann dessen Briefe und tötet ihn im Duell. Thomas Mann rechnete das Buch zu den sechs bedeutendsten Romanen überhaupt.
  - |
    Elisabeth von Ardenne
    Elisabeth von Ardenne gilt als Vorbild für Fontanes Effi. Ihr Mann verwundete 1886 den Düsseldorfer Richter Emil Hartwich im Duell tödlich. Nach der Scheidung wurden die beiden Kinder dem Vater zugesprochen. Anders als die früh sterbende Romanfigur arbeitete sie jahrzehntelang als Krankenpflegerin und wurde 98 Jahre alt. Sie starb 1952 in Lindau.
  - |
    Madame Bovary
    Gustave Flauberts Roman über die Arztgattin Emma Bovary wurde 1856 in der „Revue de Paris“ vorabgedruckt. Die Heldin flüchtet aus der Enge der Provinz in Liebschaften, verschuldet sich und nimmt schließlich Arsen. Flaubert, der etwa fünf Jahre an dem Text gearbeitet hatte, wurde wegen Verstoßes gegen die Sitten angeklagt und 1857 freigesprochen.
  answers:
  - q: Wo wurde „Effi Briest“ zuerst veröffentlicht?
    a: |
      Fontanes Roman war zuerst <<in den Jahren 1894 und 1895||c:in den Jahren 1856 und 1857>> in der <<„Deutschen Rundschau“||c:„Revue de Paris“||u:von Julius Rodenberg geleiteten „Deutschen Rundschau“>> zu lesen, die ihn in mehreren Folgen abdruckte.
  - q: Gab es ein reales Vorbild für Effi Briest?
    a: |
      Als Vorbild wird Elisabeth von Ardenne angesehen, deren Ehemann 1886 <<den Richter Emil Hartwich||c:den Major Crampas>> bei einem <<Duell||u:Pistolenduell>> tödlich traf. Im Gegensatz zu Effi erreichte sie ein hohes Alter und war <<über Jahrzehnte||u:aus Geldnot>> in der Krankenpflege tätig.
  - q: Wurde Flaubert wegen „Madame Bovary“ verurteilt?
    a: |
      Nein, Flaubert musste sich zwar wegen eines Sittenverstoßes verantworten, doch das Verfahren endete <<1857||u:1857 dank seines Anwalts>> mit einem Freispruch. In den Roman, dessen Heldin am Ende <<zu Arsen greift||u:ihre Tochter mittellos zurücklässt>>, hatte er <<rund fünf||c:gut zwanzig>> Jahre Arbeit gesteckt.
- sources:
  - |
    Vasa (Schiff)
    Das schwedische Kriegsschiff Vasa sank am 10. August 1628 auf seiner Jungfernfahrt im Stockholmer Hafen nach nur etwa 1300 Metern. Der Schwerpunkt lag zu hoch, sodass eine Bö den Rumpf neigte und Wasser durch die offenen Stückpforten eindrang. Mindestens 30 Menschen ertranken. Eine Untersuchung endete ohne Verurteilung. Anders Franzén ortete das Wrack 1956; gehoben wurde es fünf Jahre später.
  - |
    Mary Rose
    Die Mary Rose diente mehr als drei Jahrzehnte in der Flotte Heinrichs VIII., bevor sie 1545 während eines Gefechts mit den Franzosen vor Portsmouth unterging. Die Ursache ist ungeklärt. Von mindestens 400 Mann überlebten weniger als 40. Die im Schlick erhaltene Steuerbordseite wurde 1982 geborgen. Zu den Funden gehören über hundert Langbögen und die Ausrüstung des Schiffsarztes.
  - |
    Bremer Kogge
    Bei Baggerarbeiten in der Weser kam 1962 ein Handelsschiff aus der Zeit um 1380 zum Vorschein. Es war noch unfertig, als es sank; vermutlich hatte ein Hochwasser es von der Werft losgerissen. Aus rund 2000 Teilen zusammengesetzt, lag es etwa achtzehn Jahre in einem Konservierungsbad. Ausgestellt ist es in Bremerhaven. Der Rumpf besteht aus Eichenholz.
  answers:
  - q: Warum sank die Vasa?
    a: |
      Da das Schiff <<einen zu hohen Schwerpunkt hatte||u:auf Wunsch des Königs zu hoch gebaut war>>, legte es sich <<bei einem Windstoß||c:in einem Gefecht>> auf die Seite und lief durch die geöffneten Stückpforten voll, wobei <<wenigstens 30||c:höchstens 30>> Menschen ums Leben kamen.
  - q: Wann wurde die Vasa geborgen?
    a: |
      Die Vasa wurde <<1961||c:1982>> gehoben, nachdem <<Anders Franzén||u:der Ingenieur Anders Franzén>> das Wrack fünf Jahre zuvor <<im Hafen von Stockholm||u:mit einem selbst gebauten Lot>> aufgespürt hatte.
  - q: Wie ging die Bremer Kogge unter?
    a: |
      <<Man nimmt an, dass||u:Es ist erwiesen, dass>> das <<noch nicht fertiggestellte||c:gerade fertiggestellte>> Schiff bei einem Hochwasser von der Werft fortgerissen wurde. Wiederentdeckt hat man es erst 1962, als in der Weser <<gebaggert wurde||u:für ein neues Hafenbecken gebaggert wurde>>.
- sources:
  - |
    Theremin
    Das Theremin wurde um 1920 von dem russischen Physiker Lew Termen entwickelt und ist eines der ältesten elektronischen Musikinstrumente. Es wird ohne Berührung gespielt: Der Abstand der einen Hand zu einer senkrechten Antenne bestimmt die Tonhöhe, der Abstand der anderen zu einer Schleife die Lautstärke. Als bedeutende Virtuosin gilt Clara Rockmore, die ursprünglich Geigerin war. Später erklang es oft in Science-Fiction-Filmen.
  - |
    Trautonium
    Friedrich Trautwein stellte das Trautonium 1930 in Berlin vor. Der Spieler drückt einen Draht auf eine Metallschiene und kann so stufenlos zwischen den Tönen gleiten. Paul Hindemith schrieb mehrere Stücke dafür. Oskar Sala entwickelte das Instrument weiter und erzeugte damit die Schreie in Hitchcocks Film „Die Vögel“. Ein Serienmodell von Telefunken verkaufte sich schlecht.
  - |
    Ondes Martenot
    Der französische Cellist Maurice Martenot, im Ersten Weltkrieg Funker, führte sein Instrument 1928 in der Pariser Oper vor. Spätere Modelle lassen sich wahlweise über eine Tastatur oder mit einem Ring an einem Seilzug spielen. Olivier Messiaen setzte es in seiner Turangalîla-Sinfonie ein. Am Pariser Konservatorium wird es seit 1947 unterrichtet. Auch in Filmmusiken kommt es vor.
  answers:
  - q: Wer hat das Theremin erfunden?
    a: |
      Erfunden wurde das Instrument, das <<zu den frühesten elektronischen zählt||u:das früheste elektronische überhaupt ist>>, etwa <<1920||c:1930>> von Lew Termen, einem <<Physiker aus Russland||c:Cellisten aus Frankreich>>.
  - q: Wie spielt man ein Theremin?
    a: |
      Man <<fasst das Instrument gar nicht an||c:drückt einen Draht auf eine Schiene>> und regelt mit der Entfernung <<einer||u:der rechten>> Hand zur senkrechten Antenne, <<wie hoch||c:wie laut>> der Ton klingt.
  - q: Welches Instrument ist in Hitchcocks „Die Vögel“ zu hören?
    a: |
      Die Schreie in dem Film stammen von einem <<Trautonium||c:Theremin>>, das <<Oskar Sala||u:Hindemiths Schüler Oskar Sala>> weiterentwickelt hatte. Die Serienausführung von Telefunken fand <<hingegen nur wenige||u:wegen ihres Preises kaum>> Käufer.
- sources:
  - |
    Helgoland
    Helgoland liegt knapp 50 Kilometer vor dem Festland in der Deutschen Bucht und gehört zum Kreis Pinneberg. Die Insel wurde 1807 von den Briten besetzt und ging 1890 an das Deutsche Reich über. Im April 1947 sprengte die britische Armee die Bunkeranlagen, wobei das heutige Mittelland entstand. Ab 1952 durften die Bewohner zurückkehren. Die benachbarte Düne ist seit einer Sturmflut im Winter 1720/21 abgetrennt.
  - |
    Neuwerk
    Die etwa drei Quadratkilometer große Insel Neuwerk vor Cuxhaven gehört zu Hamburg. Bei Ebbe ist sie zu Fuß oder mit dem Pferdewagen erreichbar. Ihr 1310 vollendeter Wehrturm sollte die Elbmündung vor Seeräubern schützen und diente ab 1814 als Leuchtturm. Auf der Insel leben nur rund zwei Dutzend Menschen, die meisten vom Fremdenverkehr.
  - |
    Borkum
    Borkum ist die westlichste und größte der Ostfriesischen Inseln und gehört zum Landkreis Leer. Im 18. Jahrhundert brachte der Walfang einigen Wohlstand, woran Zäune aus Walknochen erinnern. Bis in die 1860er Jahre bestand die Insel aus zwei durch einen Priel getrennten Teilen. Eine Kleinbahn verbindet den Fährhafen mit dem Ort im Westen der Insel.
  answers:
  - q: Seit wann ist Helgoland deutsch?
    a: |
      Helgoland kam <<1890||c:1807>> <<zum Deutschen Reich||u:im Tausch gegen Ansprüche in Afrika zum Deutschen Reich>>, nachdem die Briten es zuvor besetzt hatten, und ist heute Teil des <<Kreises Pinneberg||c:Landkreises Leer>>.
  - q: Wie entstand das Helgoländer Mittelland?
    a: |
      Das Mittelland geht auf <<eine Sprengung im Frühjahr 1947||c:eine Sturmflut im Winter 1720/21>> zurück, und die Bevölkerung konnte <<erst von 1952 an||u:erst nach Protesten von Studenten>> wieder auf die Insel ziehen, deren Bunker die Briten <<zerstört||u:mit 6700 Tonnen Munition zerstört>> hatten.
  - q: Wozu wurde der Turm auf Neuwerk gebaut?
    a: |
      Der <<1310 fertiggestellte Turm||u:älteste Profanbau Hamburgs>> war ursprünglich dazu gedacht, <<Piraten von der Mündung der Elbe fernzuhalten||c:Schiffen als Leuchtturm den Weg zu weisen>>. Heute verdient <<die Mehrheit||c:nur eine Minderheit>> der wenigen Inselbewohner ihr Geld mit dem Tourismus.
- sources:
  - |
    Emmy Noether
    Emmy Noether wurde 1882 in Erlangen geboren und dort 1907 promoviert. 1915 holten David Hilbert und Felix Klein sie nach Göttingen, wo sie sich als Frau erst 1919 habilitieren durfte. Ihr 1918 veröffentlichtes Theorem verknüpft Symmetrien mit Erhaltungsgrößen. 1933 entzogen ihr die Nationalsozialisten die Lehrerlaubnis. Sie ging an das Bryn Mawr College in den USA und starb 1935 nach einer Operation.
  - |
    Sofja Kowalewskaja
    Die Russin Sofja Kowalewskaja schloss eine Scheinehe, um im Ausland studieren zu können. In Berlin unterrichtete Karl Weierstraß sie privat, da die Universität keine Frauen zuließ. Göttingen verlieh ihr 1874 in Abwesenheit den Doktortitel. Ab 1884 lehrte sie als Professorin in Stockholm. Für eine Arbeit über die Kreiselbewegung erhielt sie einen Preis der Pariser Akademie. Sie starb 1891 an einer Lungenentzündung.
  - |
    Sophie Germain
    Sophie Germain eignete sich die Mathematik in der Bibliothek ihres Vaters weitgehend selbst an. Mit Gauß korrespondierte sie zunächst unter dem Namen Le Blanc. Im dritten Anlauf gewann sie 1816 einen Wettbewerb über schwingende Platten. Eine Anstellung hatte sie nie. Nach ihr ist eine Klasse von Primzahlen benannt.
  answers:
  - q: Wo promovierte Emmy Noether?
    a: |
      Noether erwarb ihren Doktortitel <<1907||u:1907 bei Paul Gordan>> in <<ihrer Geburtsstadt Erlangen||c:Abwesenheit in Göttingen>>, acht Jahre bevor sie einem Ruf von <<Hilbert und Klein||c:Weierstraß und Gauß>> folgte.
  - q: Woran starb Emmy Noether?
    a: |
      Noether starb 1935 <<nach einem operativen Eingriff, über den die Texte nichts Näheres sagen||u:nach einem operativen Eingriff, bei dem eine Zyste entfernt worden war>>. Zwei Jahre zuvor hatte ihr das NS-Regime <<das Lehren untersagt||u:als Jüdin das Lehren untersagt>>, und sie war <<in die Vereinigten Staaten||c:nach Stockholm>> gegangen.
  - q: Unter welchem Namen schrieb Sophie Germain an Gauß?
    a: |
      Germain, die sich ihr Fach <<größtenteils im Selbststudium||c:im Privatunterricht bei Weierstraß>> erschlossen hatte, nannte sich in ihren Briefen an Gauß <<anfangs||u:aus Furcht vor Spott anfangs>> <<Le Blanc||c:Sofja Kowalewskaja>>.
- sources:
  - |
    Tambora
    Der Tambora auf der indonesischen Insel Sumbawa brach im April 1815 aus und verlor dabei weit über tausend Meter an Höhe. Nach vorsichtigen Schätzungen starben mindestens 70.000 Menschen, die meisten durch Hunger und Seuchen. Schwefelhaltige Schwebeteilchen kühlten das Klima ab, sodass 1816 in Teilen Europas und Nordamerikas die Ernten ausfielen. Dass der Futtermangel die Erfindung des Laufrads anregte, ist eine umstrittene These.
  - |
    Krakatau
    Die Vulkaninsel Krakatau in der Sundastraße wurde im August 1883 größtenteils zerstört. Den Knall hörte man noch auf der fast 4800 Kilometer entfernten Insel Rodrigues. Die meisten der über 36.000 Opfer kamen durch Flutwellen um. Dank der Telegrafie verbreitete sich die Nachricht binnen Stunden. Seit 1927 wächst an derselben Stelle der Anak Krakatau.
  - |
    Pinatubo
    Der Pinatubo auf der philippinischen Insel Luzon hatte rund 500 Jahre geruht, als er im Juni 1991 ausbrach. Rechtzeitige Evakuierungen retteten Tausenden das Leben. Viele der dennoch etwa 850 Toten wurden von Dächern erschlagen, die unter nasser Asche einstürzten. Die weltweite Mitteltemperatur sank vorübergehend um ungefähr ein halbes Grad. Im Krater bildete sich ein See.
  answers:
  - q: Wie viele Menschen starben durch den Ausbruch des Tambora?
    a: |
      Der Ausbruch von 1815 kostete <<selbst zurückhaltend geschätzt 70.000||c:selbst großzügig geschätzt nur 36.000>> Menschen <<das Leben||u:auf Sumbawa und Lombok das Leben>>, wobei der größte Teil <<verhungerte oder Seuchen erlag||c:in Flutwellen ertrank>>.
  - q: Welche Folgen hatte der Tambora-Ausbruch für Europa?
    a: |
      Weil schwefelhaltige Partikel für eine Abkühlung sorgten, kam es im Jahr darauf <<in manchen Gegenden Europas||u:vor allem in Württemberg und der Schweiz>> zu <<Missernten||u:Missernten und Auswanderungswellen>>. <<Ob der Mangel an Futter auch zur Erfindung des Laufrads führte, ist strittig.||c:Dass der Mangel an Futter auch zur Erfindung des Laufrads führte, ist unstrittig.>>
  - q: Wie weit war der Ausbruch des Krakatau zu hören?
    a: |
      Die Explosion vom <<August 1883||c:April 1815>> war noch <<auf Rodrigues||u:auf Rodrigues und in Australien>> zu vernehmen, wobei diese Insel <<annähernd 4800 Kilometer entfernt liegt||u:erst vier Stunden später vom Schall erreicht wurde>>.
- sources:
  - |
    Schachweltmeisterschaft 1972
    In Reykjavík besiegte der US-Amerikaner Bobby Fischer 1972 den sowjetischen Titelverteidiger Boris Spasski mit 12,5 zu 8,5 Punkten. Fischer verlor die erste Partie und trat zur zweiten nicht an, weil ihn die Filmkameras störten. Die dritte wurde in einem Nebenraum ohne Publikum gespielt. Nach der sechsten applaudierte Spasski seinem Gegner. 1975 verlor Fischer den Titel kampflos an Anatoli Karpow.
  - |
    Schachweltmeisterschaft 1984
    Der Wettkampf zwischen Anatoli Karpow und Garri Kasparow begann im September 1984 in Moskau und sollte bis zum sechsten Sieg eines Spielers dauern. Karpow führte bereits 5 zu 0, ehe Kasparow drei Partien gewann. Nach 48 Partien brach Verbandspräsident Campomanes das Duell ohne Ergebnis ab und verwies auf die Erschöpfung der Spieler. Kasparow sah darin ein Manöver zugunsten seines Gegners.
  - |
    Emanuel Lasker
    Emanuel Lasker nahm Wilhelm Steinitz 1894 den Weltmeistertitel ab und behielt ihn 27 Jahre, länger als jeder andere. 1921 unterlag er in Havanna dem Kubaner Capablanca, ohne eine Partie zu gewinnen. Lasker war promovierter Mathematiker, verfasste philosophische Schriften und starb 1941 im New Yorker Exil.
  answers:
  - q: Wie endete die Schach-WM 1972?
    a: |
      Bobby Fischer setzte sich in Reykjavík mit 12,5 zu 8,5 gegen <<Boris Spasski||c:Anatoli Karpow>> durch, obwohl er die Auftaktpartie <<verloren||u:durch einen Läuferfehler verloren>> hatte und der zweiten Partie <<wegen der Kameras||u:wegen der Kameras und des Preisgelds>> ferngeblieben war.
  - q: Warum wurde die WM 1984 abgebrochen?
    a: |
      <<Verbandspräsident Campomanes||c:Herausforderer Kasparow>> begründete den Abbruch nach 48 Partien damit, dass <<die Spieler erschöpft seien||u:Karpow zehn Kilo abgenommen habe>>. <<Aus Kasparows Sicht||u:In Wahrheit>> handelte es sich dagegen um einen Schachzug, der Karpow nützen sollte.
  - q: Wer war am längsten Schachweltmeister?
    a: |
      Am längsten hielt den Titel mit 27 Jahren der <<promovierte||u:in Erlangen promovierte>> Mathematiker Emanuel Lasker, der ihn 1894 von <<Steinitz||c:Spasski>> übernahm und 1921 in <<Havanna||c:New York>> an Capablanca verlor.
- sources:
  - |
    Porzellanmanufaktur Meißen
    August der Starke gründete die Manufaktur 1710 und brachte sie auf der Albrechtsburg unter. Zwei Jahre zuvor war Johann Friedrich Böttger und Ehrenfried Walther von Tschirnhaus die Herstellung von Hartporzellan gelungen; wem das größere Verdienst gebührt, ist umstritten. Die gekreuzten Schwerter dienen seit den 1720er Jahren als Marke. In den 1860er Jahren zog der Betrieb ins Triebischtal um. Eigentümer ist der Freistaat Sachsen.
  - |
    Wiener Porzellanmanufaktur
    Die zweitälteste Porzellanmanufaktur Europas entstand 1718 durch Claudius du Paquier, der dafür Fachleute aus Meißen abwarb. 1744 übernahm der Staat den verschuldeten Betrieb, dessen Erzeugnisse fortan den Bindenschild trugen. Der böhmischen Konkurrenz nicht gewachsen, wurde er 1864 geschlossen. An seine Tradition knüpft seit 1923 die Manufaktur im Augarten an.
  - |
    Königliche Porzellan-Manufaktur Berlin
    Friedrich der Große kaufte 1763 die Fabrik des Kaufmanns Gotzkowsky, der vor dem Bankrott stand, und gab ihr das blaue Zepter als Zeichen. Der König nannte sich selbst seinen besten Kunden und bestellte 21 Tafelservice. Seit 1871 wird am Rand des Tiergartens produziert. 2006 erwarb ein Berliner Bankier das Unternehmen. Bemalt wird bis heute von Hand.
  answers:
  - q: Wer hat das Meißner Porzellan erfunden?
    a: |
      Das Hartporzellan entwickelten <<1708||c:1718>> <<Johann Friedrich Böttger||u:der Alchemist Johann Friedrich Böttger>> und Ehrenfried Walther von Tschirnhaus, wobei <<Uneinigkeit darüber herrscht, wer den größeren Anteil hatte||c:Einigkeit darüber herrscht, dass Böttger den größeren Anteil hatte>>.
  - q: Wo war die Meißner Manufaktur ursprünglich untergebracht?
    a: |
      Die von <<August dem Starken||c:Friedrich dem Großen>> gegründete Manufaktur arbeitete <<zunächst||u:zum Schutz des Rezepts zunächst>> auf der Albrechtsburg und wurde <<erst in den 1860er Jahren||u:später aus Platzmangel>> ins Triebischtal verlegt.
  - q: Warum wurde die Wiener Porzellanmanufaktur geschlossen?
    a: |
      Die <<seit 1744 staatliche||u:unter Maria Theresia verstaatlichte>> Manufaktur musste 1864 aufgeben, weil sie mit den <<Herstellern aus Böhmen||u:billigeren Massenwaren aus Böhmen>> nicht mithalten konnte. Ihr Erbe wird seit 1923 im <<Augarten||c:Tiergarten>> fortgeführt.
- sources:
  - |
    Alpensteinbock
    Der Alpensteinbock war zu Beginn des 19. Jahrhunderts bis auf etwa hundert Tiere am Gran Paradiso ausgerottet, denn vielen seiner Körperteile wurde Heilkraft nachgesagt. König Viktor Emanuel II. ließ den Restbestand von Wildhütern bewachen. 1906 gelangten geschmuggelte Kitze in einen Wildpark in St. Gallen, fünf Jahre später begann die Auswilderung in der Schweiz. Heute leben in den Alpen wieder rund 50.000 Tiere.
  - |
    Bartgeier
    Der Bartgeier ernährt sich überwiegend von Knochen, die er aus großer Höhe auf Felsen fallen lässt. Weil man ihn fälschlich für einen Lämmerräuber hielt, wurde er in den Alpen bis zum frühen 20. Jahrhundert ausgerottet. Die Wiederansiedlung begann 1986 im Rauriser Tal in Österreich. Die erste erfolgreiche Brut in freier Wildbahn folgte 1997 in Frankreich.
  - |
    Gämse
    Gämsen bewohnen neben den Alpen auch die Karpaten und Gebirge des Balkans. Beide Geschlechter tragen hakenförmige Hörner. Weibchen und Jungtiere bilden Rudel, während ältere Böcke meist allein umherziehen. Anfang des 20. Jahrhunderts wurden einige Tiere als Geschenk des österreichischen Kaisers nach Neuseeland gebracht, wo sie sich stark vermehrten. Ihr Fell ist im Winter dunkler.
  answers:
  - q: Warum wurde der Alpensteinbock fast ausgerottet?
    a: |
      Dem Steinbock wurde zum Verhängnis, dass man <<zahlreiche Teile seines Körpers für heilkräftig||u:vor allem sein Blut und sein Horn für heilkräftig||c:ihn fälschlich für einen Lämmerräuber>> hielt, sodass im frühen 19. Jahrhundert nur noch ungefähr hundert Exemplare <<am Gran Paradiso||c:im Rauriser Tal>> übrig waren.
  - q: Wie kam der Steinbock zurück in die Schweiz?
    a: |
      Im Jahr 1906 wurden Jungtiere <<in einen St. Galler Wildpark geschmuggelt||c:einem St. Galler Wildpark vom König geschenkt||u:von Wilderern in einen St. Galler Wildpark geschmuggelt>>, und <<von 1911 an||u:1911 im Weisstannental>> setzte man Steinböcke in der Schweiz wieder aus.
  - q: Was frisst der Bartgeier?
    a: |
      Seine Nahrung besteht <<zum größten Teil||c:einzig und allein>> aus <<Knochen||u:Knochen von Gämsen und Steinböcken>>, die der Vogel <<von weit oben||u:aus bis zu 80 Metern>> auf Felsen hinabwirft.
- sources:
  - |
    Nosferatu (1922)
    Friedrich Wilhelm Murnaus Stummfilm „Nosferatu“ ist eine nicht genehmigte Bearbeitung von Bram Stokers „Dracula“. Den Grafen Orlok spielte Max Schreck. Viele Außenaufnahmen entstanden in Wismar, Lübeck und den Karpaten. Die Produktionsfirma Prana ging noch im Jahr der Premiere in Konkurs. Stokers Witwe erwirkte 1925 ein Urteil, nach dem alle Kopien zu vernichten waren, doch einige befanden sich bereits im Ausland.
  - |
    Das Cabinet des Dr. Caligari
    Robert Wienes Film von 1920 wurde vollständig in einem Atelier in Weißensee gedreht, vor schiefen, bemalten Kulissen. Werner Krauß verkörpert einen Schausteller, Conrad Veidt den Schlafwandler Cesare. Das Drehbuch schrieben Carl Mayer und Hans Janowitz. Der Kritiker Siegfried Kracauer deutete das Werk später als Vorahnung der Diktatur, eine Lesart, der viele Filmhistoriker widersprechen.
  - |
    Nosferatu – Phantom der Nacht
    Werner Herzog drehte 1979 eine Neufassung mit Klaus Kinski, Isabelle Adjani und Bruno Ganz. Seine Figuren tragen wieder die Namen aus Stokers Roman. Als Kulisse für Wismar diente hauptsächlich das niederländische Delft. Der Film entstand gleichzeitig in einer deutschen und einer englischen Fassung; die Musik stammt von der Gruppe Popol Vuh.
  answers:
  - q: Wer spielte den Vampir in Murnaus „Nosferatu“?
    a: |
      In Murnaus Stummfilm, der <<ohne Erlaubnis||c:mit Erlaubnis der Witwe>> auf Stokers „Dracula“ zurückgreift, übernahm <<Max Schreck||c:Klaus Kinski||u:der Münchner Bühnendarsteller Max Schreck>> die Rolle des Grafen Orlok.
  - q: Warum ist „Nosferatu“ trotz des Urteils erhalten geblieben?
    a: |
      Zwar setzte Stokers Witwe 1925 <<vor Gericht||u:vor einem Berliner Gericht>> die Anordnung durch, sämtliche Kopien zu zerstören, doch <<ein paar davon waren schon außer Landes||c:alle Kopien waren schon außer Landes>>. Die Firma Prana war <<zu dieser Zeit längst||u:wegen der Klage der Witwe>> in Konkurs gegangen.
  - q: Wie wird „Das Cabinet des Dr. Caligari“ gedeutet?
    a: |
      <<Nach Siegfried Kracauers Deutung||u:Nach dem Willen seiner Drehbuchautoren>> nimmt der <<ganz im Studio||c:großteils in Wismar>> gedrehte Film die Diktatur vorweg. Zahlreiche Filmhistoriker <<teilen diese Auffassung allerdings nicht||u:sehen in ihm eher ein Echo des Weltkriegs>>.
- sources:
  - |
    Stein von Rosette
    Französische Soldaten fanden den Stein 1799 bei Bauarbeiten an einer Festung im Nildelta. Er trägt ein Priesterdekret aus dem Jahr 196 v. Chr. in Hieroglyphen, demotischer Schrift und Griechisch. Nach der französischen Kapitulation fiel er an die Briten und ist seit 1802 in London zu sehen. Jean-François Champollion gelang 1822 die Entzifferung der Hieroglyphen, zu der Thomas Young Vorarbeiten geleistet hatte.
  - |
    Behistun-Inschrift
    An einer Felswand im Westen Irans ließ König Dareios I. seine Siege auf Altpersisch, Elamisch und Babylonisch verewigen. Der britische Offizier Henry Rawlinson schrieb den Text ab 1835 unter Lebensgefahr ab. Die Inschrift war einer der wichtigsten Schlüssel zum Verständnis der Keilschrift. Seit 2006 zählt die Stätte zum Welterbe.
  - |
    Linear B
    Tontafeln in Linear B kamen ab 1900 bei den Grabungen von Arthur Evans in Knossos ans Licht. Der Architekt Michael Ventris zeigte 1952, dass sie ein frühes Griechisch wiedergeben, womit er selbst nicht gerechnet hatte. Ein mehrsprachiger Text stand ihm nicht zur Verfügung. Die Tafeln enthalten fast nur Verwaltungslisten; die ältere Schrift Linear A ist bis heute nicht entziffert.
  answers:
  - q: Was steht auf dem Stein von Rosette?
    a: |
      Auf dem Stein ist <<ein Erlass von Priestern||c:ein Siegesbericht des Dareios>> <<aus dem Jahr 196 v. Chr.||u:zu Ehren von Ptolemaios V.>> festgehalten, und zwar in hieroglyphischer, demotischer und <<griechischer||c:babylonischer>> Fassung.
  - q: Wer entzifferte Linear B?
    a: |
      Die Entzifferung gelang 1952 dem <<Architekten||u:englischen Architekten>> Michael Ventris, der <<ohne einen mehrsprachigen Text||c:dank eines mehrsprachigen Textes>> und <<zu seiner eigenen Überraschung||u:gestützt auf Alice Kobers Vorarbeiten>> nachwies, dass die Tafeln in einer frühen Form des Griechischen verfasst sind.
  - q: Warum ist die Behistun-Inschrift so bedeutend?
    a: |
      Die dreisprachige Felsinschrift, die <<Henry Rawlinson||c:Thomas Young>> von 1835 an <<unter Einsatz seines Lebens||u:mithilfe eines kurdischen Jungen>> kopierte, war <<eines der wichtigsten Hilfsmittel||u:das mit Abstand wichtigste Hilfsmittel>>, um die Keilschrift zu verstehen.
- sources:
  - |
    Eiger-Nordwand
    Die rund 1800 Meter hohe Nordwand des Eigers bei Grindelwald wurde im Juli 1938 erstmals durchstiegen. Die Deutschen Anderl Heckmair und Ludwig Vörg hatten sich unterwegs mit den Österreichern Heinrich Harrer und Fritz Kasparek zusammengeschlossen; Heckmair führte. Zwei Jahre zuvor waren Toni Kurz und seine drei Gefährten beim Rückzug umgekommen. Die NS-Propaganda schlachtete den Erfolg aus. Die erste Winterbegehung gelang 1961.
  - |
    Matterhorn-Nordwand
    Die Münchner Brüder Franz und Toni Schmid reisten 1931 mit dem Fahrrad nach Zermatt und durchkletterten in zwei Tagen als Erste die Nordwand des Matterhorns. Dafür wurde ihnen 1932 ein olympischer Preis für Alpinismus zuerkannt, den Toni nicht mehr entgegennehmen konnte. Walter Bonatti eröffnete 1965 allein und im Winter eine neue Route.
  - |
    Grandes Jorasses
    Die Grandes Jorasses erheben sich im Mont-Blanc-Massiv an der Grenze zwischen Frankreich und Italien. Ihre Nordwand bezwangen Rudolf Peters und Martin Meier 1935 über den Crozpfeiler. Den Walkerpfeiler, der zum höchsten Punkt führt, erkletterte drei Jahre später Riccardo Cassin mit zwei Begleitern. Viele Bergsteiger halten ihn bis heute für die schönste Route der Alpen.
  answers:
  - q: Wer hat die Eiger-Nordwand zuerst durchstiegen?
    a: |
      Die erste Durchsteigung schafften im Sommer <<1938||c:1936>> Anderl Heckmair, Ludwig Vörg, Heinrich Harrer und Fritz Kasparek, die sich <<erst unterwegs||u:wegen Harrers fehlender Steigeisen>> zusammengetan hatten und von <<Heckmair||c:Harrer>> angeführt wurden.
  - q: Welche Auszeichnung bekamen die Brüder Schmid?
    a: |
      Für ihre Erstbegehung der Nordwand <<des Matterhorns||c:der Grandes Jorasses>> sprach man den beiden Münchnern <<1932||c:erst 1965>> einen olympischen Alpinismuspreis zu, den Toni Schmid <<jedoch nicht mehr in Empfang nehmen konnte||u:nach einem Absturz am Wiesbachhorn nicht mehr erhielt>>.
  - q: Was ist der Walkerpfeiler?
    a: |
      Der Walkerpfeiler, <<in den Augen vieler Alpinisten||u:nach dem Urteil seines Erstbegehers>> die schönste Route der Alpen, <<führt auf den höchsten Punkt der Grandes Jorasses||u:ist die schwerste Linie an den Grandes Jorasses>> und wurde 1938 von <<Riccardo Cassin und zwei Gefährten||c:Rudolf Peters und Martin Meier>> erklettert.
- sources:
  - |
    Fuggerei
    Jakob Fugger stiftete 1521 in Augsburg eine Wohnsiedlung für schuldlos verarmte Bürger. Sie gehört zu den ältesten noch bestehenden Sozialsiedlungen der Welt. In den 67 Häusern leben etwa 150 Menschen, die katholisch sein müssen. Die Jahreskaltmiete beträgt 88 Cent; hinzu kommen die Nebenkosten und täglich drei Gebete für den Stifter. 1944 wurde die Anlage bei einem Luftangriff schwer beschädigt.
  - |
    Margarethenhöhe
    Die Essener Siedlung geht auf eine Stiftung zurück, die Margarethe Krupp 1906 zur Hochzeit ihrer Tochter Bertha errichtete. Der Architekt Georg Metzendorf plante sie ab 1909 und war dabei von den üblichen Bauvorschriften befreit. Die Wohnungen standen nicht nur Beschäftigten der Firma Krupp offen. In den 1920er Jahren bestand dort eine kleine Künstlerkolonie.
  - |
    Karl-Marx-Hof
    Der 1930 eröffnete Wiener Gemeindebau ist über einen Kilometer lang und wurde von Karl Ehn entworfen. Er bot etwa 5000 Bewohnern Wäschereien, Bäder und Kindergärten. Nur rund ein Fünftel des Grundstücks ist bebaut. Während der Februarkämpfe 1934 verschanzten sich dort Arbeiter, die nach Artilleriebeschuss durch das Bundesheer aufgaben. Heute erinnert eine Ausstellung in einem der Waschsalons an die Geschichte der Anlage.
  answers:
  - q: Wie hoch ist die Miete in der Fuggerei?
    a: |
      Die Bewohner zahlen <<pro Jahr||c:pro Monat>> <<eine Kaltmiete von 88 Cent||u:mit 88 Cent den Gegenwert eines Rheinischen Guldens>>, müssen <<die Nebenkosten aber zusätzlich tragen||c:für die Nebenkosten aber nicht aufkommen>> und jeden Tag drei Gebete für den Stifter sprechen.
  - q: Was ist das Besondere an der Fuggerei?
    a: |
      Die 1521 von Jakob Fugger gestiftete Anlage ist <<eine der ältesten Sozialsiedlungen||u:die älteste Sozialsiedlung>>, die es weltweit noch gibt, und war für <<Bürger||u:Handwerker und Tagelöhner>> bestimmt, die ohne eigenes Verschulden in Not geraten waren. Heute wohnen dort ungefähr <<150||c:5000>> Menschen.
  - q: Wer hat die Margarethenhöhe entworfen?
    a: |
      Die Pläne für die <<Essener||u:nach englischem Vorbild angelegte>> Siedlung stammen von <<Georg Metzendorf||c:Karl Ehn>>, der sich <<bei seiner Arbeit||u:auf Betreiben von Margarethe Krupp>> nicht an die sonst geltenden Bauvorschriften halten musste.
