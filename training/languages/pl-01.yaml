- sources:
  - |
    Maria Skłodowska-Curie urodziła się w Warszawie w 1867 roku. W 1891 roku wyjechała do Paryża, gdzie studiowała fizykę i matematykę na Sorbonie. W 1898 roku wraz z mężem Piotrem ogłosiła odkrycie polonu, a kilka miesięcy później radu.
  - |
    Nagrodę Nobla z fizyki otrzymała w 1903 roku wspólnie z mężem i Henrim Becquerelem, a z chemii w 1911 roku samodzielnie. Podczas pierwszej wojny światowej organizowała ruchome pracownie rentgenowskie, w których pomagała jej córka Irena. Zmarła w 1934 roku.
  answers:
  - q: Z kim dzieliła Nagrody Nobla?
    a: |
      Nagrodę z <<fizyki||c:chemii>> dzieliła z mężem i Becquerelem. Drugą dostała sama<<||u: i przekazała ją na stypendia dla Polek>>.
  - q: Który pierwiastek ogłoszono najpierw?
    a: |
      Pierwszy był <<polon||c:rad>>, w 1898 roku. Odkrycie ogłosiła <<razem z mężem||u:na zjeździe w Wiedniu>>.
  - q: Co robiła w czasie wojny?
    a: |
      Tworzyła mobilne punkty prześwietleń<<||u: za pieniądze rządu Szwecji>>, a wspierała ją <<córka||c:siostra>> Irena. <<n:Czy mogę pomóc w czymś jeszcze?>>
- sources:
  - |
    Żubr jest największym lądowym ssakiem Europy. Samce ważą do 900 kilogramów, samice do 640. Krowy z młodymi żyją w stadach, a starsze byki zwykle samotnie. Ciąża trwa około dziewięciu miesięcy i kończy się najczęściej narodzinami jednego cielęcia.
  - |
    Ostatni dziki żubr w Puszczy Białowieskiej zginął w 1919 roku. Hodowlę rozpoczęto tam w 1929 roku, sprowadzając zwierzęta z ogrodów zoologicznych, a pierwsze osobniki wypuszczono na wolność w 1952 roku. Wszystkie dzisiejsze żubry pochodzą od dwunastu przodków.
  answers:
  - q: Kiedy żubry wróciły na wolność?
    a: |
      Pierwsze wypuszczono w <<1952||c:1929>> roku. Hodowlę oparto na zwierzętach <<z ogrodów zoologicznych||u:kupionych ze zbiórki szkolnej>>.
  - q: Ile waży żubr?
    a: |
      Byk osiąga nawet <<900||c:640>> kg<<||u:, choć zimą traci jedną trzecią masy>>.
  - q: Czy żubry żyją w stadach?
    a: |
      <<n:Ciekawe pytanie!>> <<Samice z młodymi tak, a starsze samce przeważnie osobno||c:Starsze samce tak, a samice z młodymi przeważnie osobno>><<||u:, bo przeganiają je młodsi rywale>>.
- sources:
  - |
    Esperanto stworzył Ludwik Zamenhof, okulista urodzony w Białymstoku. Pierwszy podręcznik wydał w Warszawie w 1887 roku, po rosyjsku, pod pseudonimem Doktoro Esperanto. Pierwszy światowy kongres użytkowników języka odbył się w 1905 roku w Boulogne-sur-Mer we Francji.
  - |
    Alfabet esperanta liczy 28 liter, a podstawy gramatyki ujęto w 16 regułach. Rzeczowniki kończą się na -o, przymiotniki na -a, zaś akcent pada zawsze na przedostatnią sylabę. Większość słownictwa pochodzi z języków romańskich, mniejsza część z germańskich i słowiańskich.
  answers:
  - q: Gdzie ukazał się pierwszy podręcznik?
    a: |
      W <<Warszawie||c:Białymstoku>>, w 1887 roku. Wyszedł <<w języku rosyjskim||u:w nakładzie stu sztuk>>.
  - q: Jak rozpoznać rzeczownik?
    a: |
      Po końcówce <<-o||c:-a>><<||u:, którą Zamenhof zapożyczył z gruzińskiego>>. <<n:Powodzenia w nauce!>>
  - q: Kim był twórca esperanta?
    a: |
      Ludwik Zamenhof był <<lekarzem okulistą||u:cenionym skrzypkiem>> i pochodził z <<Białegostoku||c:Francji>>.
- sources:
  - |
    Mount Kilimanjaro, in Tanzania, is the highest mountain in Africa at 5,895 metres. It has three volcanic cones. Shira and Mawenzi are extinct, while Kibo, the highest, is dormant. Hans Meyer and Ludwig Purtscheller made the first recorded ascent in 1889.
  - |
    The mountain's ice cover shrank by about 85 percent between 1912 and 2011. Its upper slopes became a national park in 1973 and a World Heritage Site in 1987. Of the climbing routes, only Marangu offers huts all the way.
  answers:
  - q: Czy Kilimandżaro to wygasły wulkan?
    a: |
      Tylko częściowo: dwa stożki wygasły, a <<Kibo||c:Shira>> jest uśpiony<<||u: i ostatnio wybuchł w średniowieczu>>.
  - q: Kto pierwszy wszedł na szczyt?
    a: |
      Pierwsze odnotowane wejście należy do Meyera i Purtschellera<<||u:, którzy szli przez trzy miesiące>>. Było to w <<1889||c:1912>> roku.
  - q: Co się dzieje z lodem?
    a: |
      W latach 1912–2011 <<ubyło||c:zachowało się>> około 85% pokrywy lodowej<<||u:, głównie przez wycinkę lasów>>.
- sources:
  - |
    Pływalnia Modra Fala, cennik za 60 minut

    | Bilet | Dni robocze | Weekend |
    |---|---|---|
    | Normalny | 22 zł | 28 zł |
    | Ulgowy | 15 zł | 19 zł |
    | Rodzinny (2+2) | 60 zł | 75 zł |

    Każda kolejna minuta kosztuje 0,50 zł. Dzieci do lat 3 wchodzą bezpłatnie. Czepek jest obowiązkowy tylko na basenie sportowym.
  answers:
  - q: Ile zapłacę w sobotę za 80 minut z biletem normalnym?
    a: |
      Razem <<38 zł||c:32 zł>>, wliczając <<dopłatę za 20 minut||u:wstęp do sauny>>.
  - q: Czy muszę mieć czepek?
    a: |
      <<Jedynie na basenie sportowym.||c:Tak, na każdym z basenów.>><<||u: Można go kupić w kasie.>> <<n:Miłego pływania!>>
  - q: Ile kosztuje bilet rodzinny we wtorek?
    a: |
      Za godzinę zapłacą Państwo <<60 zł||c:75 zł>>. Bilet obejmuje <<cztery osoby||u:też parking>>.
- sources:
  - |
    Zasady podróży służbowych w firmie Drewmark. Limit za nocleg wynosi 350 zł, a w Warszawie 480 zł. Pociągiem jeździmy drugą klasą; pierwsza przysługuje, gdy podróż trwa ponad 4 godziny. Użycie prywatnego auta wymaga wcześniejszej zgody dyrektora. Rozliczenie z fakturami składa się w księgowości w ciągu 14 dni od powrotu.
  answers:
  - q: Ile mogę wydać na hotel w Poznaniu?
    a: |
      Najwyżej <<350 zł||c:480 zł>> za noc<<||u:, nie licząc śniadania>>.
  - q: Czy mogę jechać pierwszą klasą?
    a: |
      Tak, <<o ile przejazd trwa dłużej niż cztery godziny||c:bez względu na to, ile trwa przejazd>>.<<||u: Bilet kupuje wtedy sekretariat.>>
  - q: Wróciłam z delegacji, co dalej?
    a: |
      <<n:Witamy z powrotem!>> Masz <<dwa tygodnie||c:cztery dni>> na oddanie do księgowości rozliczenia wraz z <<fakturami||u:raportem ze spotkań>>.
- sources:
  - |
    Komunikat firmy Sadolina. Wycofujemy musli orzechowe 400 g z partii L2207, ponieważ może zawierać sezam niewymieniony na etykiecie. Inne partie nie są objęte wycofaniem. Produkt jest bezpieczny dla osób bez alergii na sezam. Opakowanie można oddać w miejscu zakupu do 30 czerwca, także bez paragonu; zwracamy pełną cenę.
  answers:
  - q: Dlaczego wycofano musli?
    a: |
      W partii L2207 może być <<sezam||c:gluten>>, o którym nie informuje etykieta<<||u: z winy dostawcy płatków>>.
  - q: Nie mam paragonu. Dostanę zwrot?
    a: |
      <<Tak, paragon nie jest potrzebny||c:Nie, paragon jest konieczny>>. Za opakowanie oddane do końca czerwca w miejscu zakupu należy się <<cała kwota||u:dodatkowy bon>>.
  - q: Mam partię L2301. Czy też ją oddać?
    a: |
      <<n:Rozumiem niepokój.>> Wycofanie dotyczy <<wyłącznie partii L2207||c:wszystkich partii musli>>.<<||u: Pozostałe przebadał sanepid.>>
- chat:
  - system: Pomagasz klientom warsztatu Auto-Korbel.
  - user: Czy moje auto jest gotowe?
  - call: get_job {"id":"K-145"}
    result: |
      {"ready":false,"tasks":[{"name":"oil_change","status":"done","price_pln":320},{"name":"front_brake_pads","status":"waiting_for_parts","price_pln":450}],"estimated_ready":"2026-09-17"}
  answers:
  - a: |
      <<n:Dzień dobry!>> Jeszcze nie: <<olej wymieniono, ale klocki czekają na części||c:klocki wymieniono, ale olej czeka na dostawę>>. Przewidywany termin to 17 września<<||u:, a do tego czasu przysługuje auto zastępcze>>.
  - q: Ile zapłacę za naprawę?
    a: |
      Łącznie <<770 zł||c:450 zł>>, z czego 320 zł za wymianę oleju<<||u: i filtra kabinowego>>.
  - q: Czemu to tyle trwa?
    a: |
      Czekamy na części do <<przednich||c:tylnych>> hamulców.<<||u: Właśnie ponagliłem hurtownię.>> <<n:Przepraszamy za kłopot.>>
- chat:
  - system: Jesteś asystentem serwisu z audiobookami Słuchanka.
  - user: Anuluj abonament i oddaj ostatnią opłatę.
  - call: cancel_subscription {}
    result: |
      {"cancelled":true,"access_until":"2026-11-24"}
  - call: refund_last_payment {}
    result: |
      {"refunded":false,"amount_pln":39.99,"reason":"listened_over_limit","hours_listened":11,"limit_hours":2}
  answers:
  - a: |
      Abonament anulowałem, <<ale zwrot został odrzucony||c:a zwrot został wykonany>>. Możesz słuchać do 24 listopada<<||u:, a pobrane tytuły zostaną z Tobą na zawsze>>.
  - q: Rezygnuję. Czy odzyskam pieniądze?
    a: |
      Niestety nie, bo masz <<11 godzin słuchania przy limicie 2||c:2 godziny słuchania przy limicie 11>>. <<Abonament jest już anulowany.||u:Przekazałem sprawę kierownikowi.>>
  - q: Zamknij abonament, zrób zwrot i powiedz, do kiedy mam dostęp.
    a: |
      Po rezygnacji dostęp działa do <<24||c:11>> listopada. Kwoty 39,99 zł nie udało się zwrócić<<||u: na Twoją kartę Visa>>. <<n:Dziękujemy za wspólny czas!>>
- chat:
  - system: You are the IT help desk of Granitex.
  - user: Nie mogę się zalogować.
  - call: unlock_account {"user":"awrona"}
    result: |
      {"unlocked":true,"lock_reason":"5 wrong passwords","locked_at":"08:42","password_changed":false,"password_expires_in_days":3}
  answers:
  - a: |
      Konto zablokowało się po <<pięciu||c:trzech>> błędnych hasłach. Już je odblokowałem<<||u: i wyczyściłem zapisane sesje>>. <<n:Proszę spróbować ponownie.>>
  - q: Odblokuj mnie. Czy mam nowe hasło?
    a: |
      Blokada jest zdjęta, a hasło <<pozostało bez zmian||c:zostało zmienione>>. Wygaśnie za trzy dni<<||u:, a nowe musi mieć 14 znaków>>.
  - q: Co się stało z moim kontem?
    a: |
      O 8:42 zostało zablokowane, bo pięć razy podano złe hasło<<||u: z telefonu służbowego>>. Teraz <<jest już odblokowane||c:nadal jest zablokowane>>.
