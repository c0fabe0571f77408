- sources:
  - |
    La cupola di Santa Maria del Fiore, a Firenze, fu costruita tra il 1420 e il 1436 su progetto di Filippo Brunelleschi. È formata da due calotte separate da un'intercapedine e venne innalzata senza centine, disponendo i mattoni a spina di pesce.
  - |
    Il campanile del duomo fu iniziato da Giotto nel 1334. Alla sua morte i lavori passarono ad Andrea Pisano e furono conclusi da Francesco Talenti nel 1359. La torre, alta circa 85 metri, è rivestita di marmi bianchi, verdi e rossi.
  answers:
  - q: Quanto ci volle per costruire la cupola?
    a: |
      Ci vollero <<sedici||c:venticinque>> anni. L'opera, ideata da Brunelleschi, fu tirata su <<senza ricorrere a centine||u:da trecento operai lombardi>>.
  - q: Giotto vide il campanile finito?
    a: |
      No, morì prima<<||u:, colpito dalla peste>>. A portarlo a termine fu <<Francesco Talenti||c:Andrea Pisano>>, nel 1359.
  - q: Com'è fatto il campanile?
    a: |
      Misura <<più o meno 85||c:più o meno 58>> metri ed è coperto di marmi <<di tre colori diversi||u:donati dai Medici>>. <<n:Vuoi sapere qualcosa anche sulla cupola?>>
- sources:
  - |
    Lo stambecco delle Alpi vive su pendii rocciosi oltre il limite del bosco. Entrambi i sessi hanno corna permanenti: nei maschi possono sfiorare il metro, nelle femmine superano di rado i 30 centimetri. Gli accoppiamenti avvengono tra dicembre e gennaio e i piccoli nascono a giugno.
  - |
    All'inizio dell'Ottocento la caccia aveva ridotto la specie a meno di cento esemplari, tutti sul Gran Paradiso. Nel 1856 Vittorio Emanuele II vi istituì una riserva reale, che nel 1922 divenne parco nazionale.
  answers:
  - q: Perché lo stambecco ha rischiato di estinguersi?
    a: |
      Per colpa <<dei cacciatori||u:di un'epidemia di rogna>>. Ai primi dell'Ottocento non ne restavano <<nemmeno cento||c:che un migliaio>>.
  - q: Anche le femmine hanno le corna?
    a: |
      <<n:Bella domanda!>> Sì, ma <<raramente vanno oltre i 30 centimetri||c:le perdono ogni anno in autunno>><<||u: e servono soprattutto a respingere le aquile>>.
  - q: Da quando il Gran Paradiso è parco nazionale?
    a: |
      Dal <<1922||c:1856>>. Prima era una riserva <<voluta da Vittorio Emanuele II||u:sorvegliata da cinquanta guardie>>.
- sources:
  - |
    L'aceto balsamico tradizionale di Modena è un prodotto DOP ottenuto soltanto da mosto d'uva cotto. Invecchia per almeno dodici anni in una serie di botticelle di legni diversi, detta batteria; dopo venticinque anni può chiamarsi extravecchio. Si vende in bottigliette da 100 millilitri.
  - |
    L'aceto balsamico di Modena IGP si ricava invece da mosto e aceto di vino, con l'eventuale aggiunta di caramello fino al 2%. Deve affinare in legno per almeno sessanta giorni e dopo tre anni può riportare la dicitura invecchiato.
  answers:
  - q: Che differenza c'è negli ingredienti?
    a: |
      <<Il DOP contiene solo mosto cotto, l'IGP anche aceto di vino||c:L'IGP contiene solo mosto cotto, il DOP anche aceto di vino>>. Nell'IGP è ammesso pure un po' di caramello<<||u:, che ne prolunga la conservazione>>.
  - q: Quando si parla di extravecchio?
    a: |
      Quando il tradizionale ha passato <<venticinque||c:dodici>> anni in botticelle <<di vari legni||u:tenute al buio>>.
  - q: Quanto deve riposare l'IGP?
    a: |
      Come minimo <<sessanta giorni||c:tre anni>>, in legno<<||u: di rovere francese>>. <<n:Spero di esserti stato utile.>>
- sources:
  - |
    The Suez Canal links the Mediterranean at Port Said with the Red Sea at Suez. It was dug between 1859 and 1869 by a company founded by the French diplomat Ferdinand de Lesseps. The waterway has no locks and is now about 193 kilometres long.
  - |
    Britain bought Egypt's shares in the company in 1875. President Nasser nationalised the canal in 1956. It was closed from the Six-Day War of 1967 until 1975, and in March 2021 a grounded container ship blocked it for six days.
  answers:
  - q: Chi nazionalizzò il canale?
    a: |
      Fu il presidente Nasser, nel <<1956||c:1967>><<||u:, dopo un referendum popolare>>.
  - q: Il canale è mai rimasto chiuso?
    a: |
      Sì, per <<circa otto||c:circa due>> anni a partire dal 1967. Nel 2021, poi, lo bloccò per sei giorni una portacontainer <<che si era incagliata||u:con il timone rotto>>.
  - q: Descrivimelo in breve.
    a: |
      <<n:Volentieri.>> Unisce Mediterraneo e Mar Rosso con un percorso di circa 193 km, <<privo di chiuse||c:dotato di chiuse>>. Lo scavò una società <<fondata da un diplomatico francese||u:indebitata con banche olandesi>>.
- sources:
  - |
    Officine Brevaldi, regolamento del lavoro agile. Superato il periodo di prova, gli impiegati possono lavorare da casa due giorni a settimana; i genitori di figli sotto i 6 anni, tre. La richiesta va inviata al proprio responsabile entro il giovedì precedente. Il buono pasto da 8 euro spetta solo per le giornate in sede. L'azienda fornisce il portatile.
  answers:
  - q: Ho una figlia di 4 anni e ho finito la prova. Quanti giorni posso fare?
    a: |
      Puoi farne <<tre||c:due>> a settimana. Manda la richiesta al tuo responsabile entro il giovedì prima<<||u:, allegando lo stato di famiglia>>.
  - q: Da casa prendo il buono pasto?
    a: |
      <<No, gli 8 euro sono riconosciuti solo quando sei in sede.||c:Sì, gli 8 euro sono riconosciuti anche quando sei a casa.>> L'azienda ti dà però <<il computer portatile||u:un rimborso per internet>>.
  - q: Sono appena stato assunto, posso già chiederlo?
    a: |
      <<n:Benvenuto!>> <<Devi prima superare la prova||c:Puoi farlo anche durante la prova>><<||u:, che dura sei mesi>>.
- sources:
  - |
    Traghetti Calarena, linea per Isola Ventosa

    | Servizio | Durata | Adulto | Bambino (4-11 anni) | Auto |
    |---|---|---|---|---|
    | Nave | 2 h 30 | 22 € | 11 € | 48 € |
    | Aliscafo | 1 h 10 | 35 € | 18 € | non ammessa |

    Prezzi per tratta. I residenti hanno il 40% di sconto sul biglietto della nave.
  answers:
  - q: Due adulti con l'auto, sola andata, non residenti. Quanto spendiamo?
    a: |
      In tutto <<92||c:70>> euro, con la nave. La traversata <<dura due ore e mezza||u:include la colazione>>.
  - q: Posso portare la macchina in aliscafo?
    a: |
      No, non è consentito<<||u: per i limiti di peso dello scafo>>. Sulla nave l'auto paga <<48||c:35>> euro a tratta.
  - q: Ci sono agevolazioni per chi abita sull'isola?
    a: |
      Sì, i residenti risparmiano il 40% <<sulla nave||u:su ogni servizio>>, quindi un adulto paga <<13,20||c:8,80>> euro. <<n:Buon viaggio!>>
- sources:
  - |
    Macchina da caffè Orzella M2, manutenzione. Spia arancione fissa: serbatoio vuoto. Spia arancione lampeggiante: occorre decalcificare; il ciclo dura 25 minuti. Non usare aceto. Il gruppo infusore va sciacquato ogni settimana con acqua tiepida, senza detersivo. Solo la griglia è lavabile in lavastoviglie. La garanzia di 24 mesi non copre i danni da calcare.
  answers:
  - q: La spia arancione lampeggia, che significa?
    a: |
      Vuol dire che <<devi togliere il calcare||c:è finita l'acqua>>. Il ciclo richiede 25 minuti; evita l'aceto<<||u:, perché corrode le guarnizioni>>.
  - q: Come pulisco l'infusore?
    a: |
      Passalo <<una volta a settimana||c:una volta al mese>> sotto l'acqua tiepida<<||u: e ungilo con grasso alimentare>>. In lavastoviglie può andare soltanto la griglia.
  - q: Si è rotta per il calcare dopo un anno. È in garanzia?
    a: |
      <<n:Capisco il disappunto.>> La garanzia vale due anni, <<ma questo guasto è escluso||c:e questo guasto è compreso>>.<<||u: La riparazione costa 60 euro.>>
- chat:
  - system: Sei l'assistente di Lucerio Energia.
  - user: La lettura del gas è 4812, me la registri? E quanto devo pagare?
  - call: submit_reading {"value":4812}
    result: |
      {"accepted":true,"previous_reading":4690,"unit":"m3"}
  - call: get_bill {}
    result: |
      {"amount_eur":134.20,"due":"2026-02-18","status":"unpaid","direct_debit":false}
  answers:
  - a: |
      <<n:Grazie per averci scritto.>> La lettura è stata <<accettata||c:respinta>>. Restano da pagare 134,20 euro entro il 18 febbraio<<||u:, anche in tre rate>>.
  - q: Registra 4812. Quanto ho consumato dall'ultima volta?
    a: |
      Dalla lettura precedente hai consumato <<122||c:134>> metri cubi<<||u:, meno dello scorso inverno>>. Il nuovo valore è registrato.
  - q: Segna 4812. La bolletta si paga da sola?
    a: |
      No, l'addebito diretto <<non è attivo||u:è stato revocato dalla banca>> e la bolletta risulta <<ancora da saldare||c:già saldata>>. <<n:Posso fare altro per te?>>
- chat:
  - system: Assisti gli ospiti dell'agriturismo Poggio Merlino.
  - user: Vorrei restare una notte in più, prenotazione 883.
  - call: extend_stay {"booking":883,"nights":1}
    result: |
      {"ok":false,"error":"room_unavailable","current_room":"Glicine","checkout":"2026-06-14","alternative":{"room":"Ulivo","price_eur":110,"breakfast_included":true}}
  answers:
  - a: |
      <<Non sono riuscito a prolungare il soggiorno nella Glicine.||c:Ho prolungato di una notte il soggiorno nella Glicine.>> È disponibile la Ulivo a 110 euro, <<con colazione||u:con vista lago>>. <<n:Le può interessare?>>
  - q: Allunghi di una notte la 883. Posso tenere la stessa camera?
    a: |
      <<n:Mi dispiace davvero.>> La Glicine non è disponibile<<||u: per lavori al bagno>>, ma potrebbe passare alla Ulivo per <<110||c:140>> euro.
  - q: Aggiunga una notte alla 883 e mi dica quando devo partire.
    a: |
      La modifica non è riuscita, quindi la partenza resta il <<14||c:15>> giugno. In alternativa <<ci sarebbe||u:le ho già bloccato>> la camera Ulivo.
- chat:
  - system: You help members of the Vallerba public library. Reply in the member's language.
  - user: Puoi rinnovare i miei due prestiti?
  - call: renew_all {"member":"V-204"}
    result: |
      {"loans":[{"title":"Moby Dick","renewed":true,"due":"2026-04-30"},{"title":"Dracula","renewed":false,"reason":"reserved by another member","due":"2026-04-09"}],"fines_eur":0}
  answers:
  - a: |
      Ho rinnovato <<solo Moby Dick||c:entrambi i libri>>, con scadenza il 30 aprile. Dracula è stato prenotato da <<un altro utente||u:una scuola media>>.
  - q: Rinnova tutto. Quando devo riportare Dracula?
    a: |
      Entro il <<9||c:30>> aprile, perché qualcun altro lo ha prenotato.<<||u: Ti ho impostato un promemoria.>> <<n:Buona lettura!>>
  - q: Rinnova i prestiti e dimmi se ho multe.
    a: |
      <<n:Ciao!>> Non hai multe <<da pagare||u:da tre anni>>. Il rinnovo è riuscito <<per Moby Dick ma non per Dracula||c:per Dracula ma non per Moby Dick>>.
