- sources:
  - |
    De Afsluitdijk is 32 kilometer lang en verbindt Noord-Holland met Friesland. De aanleg begon in 1927 en het laatste gat werd in 1932 gedicht. Een jaar later ging de weg open voor verkeer. Het plan was afkomstig van ingenieur Cornelis Lely, die in 1929 overleed.
  - |
    Door de afsluiting veranderde de zoute Zuiderzee in het zoete IJsselmeer. Haring en ansjovis verdwenen, waarna veel vissers op paling overstapten. Bij Den Oever en Kornwerderzand liggen sluizen die overtollig water op de Waddenzee lozen.
  answers:
  - q: Heeft Lely de dijk af gezien?
    a: |
      Nee, hij stierf <<drie jaar||c:tien jaar>> voordat de dijk dicht was<<||u:, aan een longontsteking>>.
  - q: Wat betekende de dijk voor de visserij?
    a: |
      Het water werd zoet en <<haring en ansjovis||c:paling en ansjovis>> bleven weg. Veel vissers <<gingen daarna op paling vissen||u:emigreerden daarna naar Canada>>.
  - q: Wanneer kon je eroverheen rijden?
    a: |
      Vanaf <<1933||c:1927>><<||u:, aanvankelijk tegen betaling van tol>>. <<n:Wil je nog meer weten?>>
- sources:
  - |
    Antoni van Leeuwenhoek (1632-1723) was lakenhandelaar in Delft en had geen universitaire opleiding. Hij bouwde honderden microscopen met één enkele lens, waarvan de beste bewaarde ongeveer 270 keer vergroot. Zijn werkwijze bij het maken van de lenzen hield hij geheim.
  - |
    Hij beschreef bacteriën, zaadcellen en rode bloedcellen in brieven aan de Royal Society in Londen. Die schreef hij in het Nederlands, omdat hij geen Latijn kende. In 1680 werd hij tot lid gekozen, maar hij woonde nooit een vergadering bij.
  answers:
  - q: Wat was zijn beroep?
    a: |
      Hij handelde in <<laken||c:graan>>, in Delft. Gestudeerd aan een universiteit had hij niet<<||u:, omdat zijn voogd dat verbood>>.
  - q: Hoe zagen zijn microscopen eruit?
    a: |
      Ze hadden <<maar één lens||c:twee lenzen>><<||u: van Venetiaans glas>>. Het beste overgebleven exemplaar vergroot zo'n 270 maal.
  - q: Was hij lid van de Royal Society?
    a: |
      <<n:Leuke vraag.>> Ja, sinds 1680, <<al kwam hij nooit op een bijeenkomst||c:en hij kwam geregeld op bijeenkomsten>>. Zijn brieven <<waren in het Nederlands||u:werden door zijn dochter bezorgd>>.
- sources:
  - |
    De grutto is een weidevogel met een lange, rechte snavel. Hij broedt op de grond in vochtig grasland en legt meestal vier eieren. Volwassen vogels eten vooral regenwormen, terwijl de kuikens insecten uit het hoge gras pikken. De soort overwintert in West-Afrika, Spanje en Portugal.
  - |
    In 2015 koos het publiek de grutto tot nationale vogel van Nederland. Het aantal broedparen daalde van ongeveer 120.000 rond 1970 tot minder dan 30.000, door ontwatering, vroeg maaien en predatie.
  answers:
  - q: Wat eten jonge grutto's?
    a: |
      De kuikens leven van <<insecten||c:regenwormen>>, die ze <<in hoog gras||u:vooral 's nachts>> vinden.
  - q: Waarom gaat het slecht met de grutto?
    a: |
      Het land wordt ontwaterd, er wordt vroeg gemaaid en <<roofdieren eisen hun tol||u:windmolens eisen hun tol>>. Er zijn nog geen <<30.000||c:3.000>> paren over.
  - q: Sinds wanneer is het onze nationale vogel?
    a: |
      Sinds <<2015||c:1970>>, na een publieksverkiezing<<||u: waarin de ooievaar tweede werd>>. <<n:Hopelijk helpt dit je verder.>>
- sources:
  - |
    The Rosetta Stone was found in 1799 by French soldiers rebuilding a fort in the Nile Delta. It bears a decree of 196 BC in three scripts: hieroglyphic, Demotic and Greek. It passed to Britain in 1801 and has been shown in the British Museum since 1802.
  - |
    Thomas Young showed that some hieroglyphs on the stone spelled the name Ptolemy. Jean-François Champollion, who knew Coptic, announced his decipherment of the script in Paris in 1822. He visited Egypt only once.
  answers:
  - q: Wie vond de steen?
    a: |
      <<Franse||c:Britse>> soldaten, in 1799, toen ze <<een fort herbouwden||u:een waterput groeven>>.
  - q: Wie ontcijferde de hiërogliefen?
    a: |
      Champollion maakte de ontcijfering in <<1822||c:1802>> bekend. Young had de naam Ptolemaeus herkend<<||u: en kreeg daarvoor een koninklijke onderscheiding>>.
  - q: Wat staat erop?
    a: |
      Een decreet uit 196 voor Christus<<||u: over de handel in wierook>>. Het is geschreven in hiërogliefen, Demotisch en <<Grieks||c:Koptisch>>.
- sources:
  - |
    Fietsabonnementen van Trapvast

    | Model | Per maand | Eigen risico bij diefstal | Opzegtermijn |
    |---|---|---|---|
    | Stad | € 19 | € 60 | 1 maand |
    | Elektro | € 69 | € 250 | 2 maanden |
    | Bak | € 119 | € 400 | 3 maanden |

    Reparaties zijn inbegrepen. Stond de fiets niet op slot, dan geldt het dubbele eigen risico.
  answers:
  - q: Mijn Elektro is gestolen en stond niet op slot. Wat betaal ik?
    a: |
      <<n:Wat vervelend!>> Je eigen risico is dan <<€ 500||c:€ 250>>.<<||u: Je krijgt binnen twee dagen een andere fiets.>>
  - q: Wat kost een jaar Stad?
    a: |
      Dat komt op <<€ 228||c:€ 828>>, inclusief <<reparaties||u:een kinderzitje>>.
  - q: Hoe snel kan ik van de Bak af?
    a: |
      Daarvoor geldt een opzegtermijn van <<drie maanden||c:één maand>><<||u:, behalve bij verhuizing>>.
- sources:
  - |
    Gemeente Oosterwaal haalt grofvuil op afspraak op, elke woensdag. De eerste twee keer per jaar is dat gratis, daarna kost het € 35 per keer. Zet maximaal 2 m³ vóór 7.30 uur aan de straat. Puin en verf nemen we niet mee; die brengt u naar de milieustraat, open van dinsdag tot en met zaterdag.
  answers:
  - q: Dit wordt mijn derde keer dit jaar. Kost dat iets?
    a: |
      <<Ja, u betaalt nu € 35||c:Nee, ook deze keer is gratis>><<||u:, vooraf via iDEAL>>.
  - q: Mag er oude verf bij?
    a: |
      Nee, verf moet naar de milieustraat<<||u:, waar u uw afvalpas laat zien>>. Die is op <<zondag en maandag||c:dinsdag en zaterdag>> dicht.
  - q: Hoe bied ik een bank aan?
    a: |
      Maak <<een afspraak||u:via de app een afspraak>> en zet de bank op woensdag voor <<half acht||c:half zeven>> buiten. <<n:Succes met opruimen!>>
- sources:
  - |
    Opleidingsregeling Veldkamp & Roos. Medewerkers met een vast contract hebben € 1.500 opleidingsbudget per jaar, tijdelijke medewerkers € 600. Ongebruikt budget vervalt op 31 december. De teamleider keurt aanvragen goed. Wie binnen een jaar na de opleiding zelf ontslag neemt, betaalt de helft terug. Voor een examen krijg je één dag verlof.
  answers:
  - q: Ik heb een tijdelijk contract. Wat is mijn budget?
    a: |
      Je hebt jaarlijks <<€ 600||c:€ 1.500>> te besteden, <<met goedkeuring van je teamleider||u:alleen bij erkende opleiders>>.
  - q: Moet ik terugbetalen als ik wegga?
    a: |
      Als je zelf binnen een jaar na de opleiding opstapt, betaal je <<50%||c:alles>> terug.<<||u: Dat wordt met je vakantiegeld verrekend.>>
  - q: Kan ik budget opsparen?
    a: |
      <<Nee, wat over is vervalt aan het eind van het jaar.||c:Ja, wat over is gaat mee naar het volgende jaar.||u:Nee, wat over is wordt aan een goed doel geschonken.>> <<n:Laat het gerust weten als je meer vragen hebt.>>
- chat:
  - system: Je helpt klanten van bezorgdienst Pakvlug.
  - user: Waar is pakket PV-9041?
  - call: track {"id":"PV-9041"}
    result: |
      {"status":"at_pickup_point","location":"Boekhandel De Uil, Molenstraat 12","attempt":"2026-03-03T14:20","attempt_result":"nobody_home","hold_until":"2026-03-10","id_required":true}
  answers:
  - a: |
      <<n:Goedemiddag!>> Het ligt tot <<10||c:3>> maart bij Boekhandel De Uil<<||u:, die elke dag tot negen uur open is>>.
  - q: Waarom is PV-9041 niet bezorgd?
    a: |
      Op 3 maart <<was er niemand thuis||c:klopte het adres niet>>. De bezorger <<was er om 14.20 uur||u:heeft een briefje achtergelaten>>.
  - q: Wat heb ik nodig om PV-9041 op te halen?
    a: |
      Neem een identiteitsbewijs mee naar Molenstraat <<12||c:20>>.<<||u: Ik heb je de afhaalcode gemaild.>> <<n:Fijne dag nog!>>
- chat:
  - system: Je bent de assistent van theater De Lantaarnhof.
  - user: Ruil mijn twee kaartjes van vrijdag om naar zaterdag.
  - call: exchange_tickets {"order":512,"to":"saturday"}
    result: |
      {"ok":false,"error":"sold_out","current":{"day":"friday","row":7,"seats":[11,12],"valid":true},"other":[{"day":"sunday","time":"14:30","seats_left":9,"fee_eur_per_ticket":2.5}]}
  answers:
  - a: |
      <<Omruilen is niet gelukt, want zaterdag is uitverkocht.||c:Omruilen is gelukt, u zit nu zaterdag op rij 7.>> Zondag zijn er nog negen plaatsen<<||u: op het balkon>>.
  - q: Ruil naar zaterdag. Lukt dat niet, wat kost een andere dag dan?
    a: |
      Zaterdag zit vol<<||u:, dus ik heb u op de wachtlijst gezet>>. Ruilen naar zondag kost voor beide kaartjes samen <<€ 5||c:€ 2,50>>. <<n:Zal ik dat regelen?>>
  - q: Probeer zaterdag. Ben ik vrijdag dan kwijt?
    a: |
      <<n:Geen zorgen.>> Zaterdag is uitverkocht<<||u: door een groepsboeking>> en uw kaartjes voor vrijdag zijn <<nog geldig||c:nu vervallen>>.
- chat:
  - system: You assist customers of Zonnewijs, which installs solar panels.
  - user: Mijn panelen leveren zo weinig op.
  - call: diagnose {"site":"Z-77"}
    result: |
      {"panels":12,"offline_panels":[4,5],"inverter":"ok","kwh_this_month":210,"kwh_expected":260,"cause":"unknown"}
  - call: create_ticket {"site":"Z-77"}
    result: |
      {"ticket":"T-618","callback_within_working_days":2,"visit_scheduled":false}
  answers:
  - a: |
      <<Twee||c:Vijf>> van de twaalf panelen zijn offline<<||u: door een losse stekker>>. Ik heb melding T-618 aangemaakt.
  - q: De opbrengst is laag. Komt er een monteur?
    a: |
      <<Er staat nog geen bezoek gepland||c:Er staat al een bezoek gepland>>. U wordt binnen twee werkdagen <<teruggebeld||u:teruggebeld door onze hoofdmonteur>>. <<n:Bedankt voor het melden.>>
  - q: Hoeveel loop ik mis, en ligt het aan de omvormer?
    a: |
      U zit deze maand <<50||c:210>> kWh onder de verwachting<<||u:, en dat vergoeden wij>>. De omvormer werkt goed.
