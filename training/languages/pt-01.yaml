- sources:
  - |
    Brasília foi inaugurada em 21 de abril de 1960, no governo de Juscelino Kubitschek, e substituiu o Rio de Janeiro como capital. O plano urbanístico é de Lúcio Costa, vencedor de um concurso em 1957, e os principais edifícios foram projetados por Oscar Niemeyer.
  - |
    Os operários que ergueram a cidade, vindos sobretudo do Nordeste, ficaram conhecidos como candangos. O lago Paranoá, artificial, foi formado pelo represamento do rio de mesmo nome. Em 1987, a Unesco declarou o conjunto urbano Patrimônio Mundial.
  answers:
  - q: Quem planejou Brasília?
    a: |
      <<Lúcio Costa traçou a cidade e Niemeyer desenhou os prédios principais||c:Niemeyer traçou a cidade e Lúcio Costa desenhou os prédios principais>>. O plano venceu um concurso <<realizado em 1957||u:por unanimidade>>.
  - q: Quem eram os candangos?
    a: |
      Eram os trabalhadores que construíram a capital<<||u:, em geral ex-garimpeiros>>. Vinham principalmente do <<Nordeste||c:Sul>>.
  - q: O lago Paranoá é natural?
    a: |
      <<Não, ele surgiu quando um rio foi represado||c:Sim, ele já existia sem nenhuma represa>><<||u: para a criação de peixes>>. <<n:Quer saber mais alguma coisa?>>
- sources:
  - |
    O sobreiro é uma árvore de folha persistente do Mediterrâneo ocidental. A cortiça é extraída pela primeira vez quando a árvore tem cerca de 25 anos e, depois, de nove em nove anos, entre maio e agosto. Só a partir da terceira extração serve para rolhas naturais.
  - |
    Portugal produz cerca de metade da cortiça mundial, sobretudo nos montados do Alentejo. O sobreiro foi declarado árvore nacional em 2011 e o seu abate depende de autorização, mesmo em terrenos privados.
  answers:
  - q: De quanto em quanto tempo se tira a cortiça?
    a: |
      A cada <<nove||c:25>> anos, de maio a agosto<<||u:, sempre de madrugada>>.
  - q: A primeira cortiça dá para rolhas naturais?
    a: |
      Não<<||u:, porque tem demasiada resina>>. É preciso esperar pela <<terceira||c:segunda>> tiragem.
  - q: Posso cortar um sobreiro no meu terreno?
    a: |
      <<n:Faz bem em perguntar.>> Em Portugal, <<só com autorização||c:pode, sem autorização>>, sendo a propriedade sua ou não.<<||u: O pedido demora cerca de 90 dias.>>
- sources:
  - |
    Carlos Chagas, médico do Instituto Oswaldo Cruz, descreveu em 1909 a doença que leva seu nome. Ele havia sido enviado a Lassance, em Minas Gerais, para combater a malária entre trabalhadores de uma ferrovia. A primeira paciente identificada foi Berenice, de dois anos.
  - |
    A doença é causada pelo protozoário Trypanosoma cruzi e transmitida pelas fezes do barbeiro, além de alimentos contaminados e transfusões. Na fase crônica, cerca de 30% dos infectados desenvolvem problemas cardíacos e cerca de 10%, alterações digestivas.
  answers:
  - q: O que Chagas foi fazer em Lassance?
    a: |
      Foi enfrentar a <<malária||c:febre amarela>> que atingia operários de uma estrada de ferro<<||u: de capital belga>>.
  - q: Como se pega a doença?
    a: |
      Pelo contato com <<as fezes||u:os ovos>> do barbeiro, por comida contaminada ou por transfusão. O causador é <<um protozoário||c:uma bactéria>>.
  - q: Ela afeta o coração?
    a: |
      Pode afetar: isso acontece com uns <<30%||c:10%>> dos infectados na fase crônica<<||u:, principalmente mulheres>>. <<n:Em caso de dúvida, vale conversar com um médico.>>
- sources:
  - |
    Voyager 2 was launched on 20 August 1977, sixteen days before Voyager 1. Both probes flew past Jupiter and Saturn, but only Voyager 2 went on to Uranus, in 1986, and Neptune, in 1989. They draw their power from the decay of plutonium.
  - |
    Voyager 1 entered interstellar space in 2012, and its twin followed in 2018. Each carries a gold-plated copper record with music, images and greetings in 55 languages, chosen by a committee that Carl Sagan chaired.
  answers:
  - q: Qual sonda partiu primeiro?
    a: |
      A <<Voyager 2||c:Voyager 1>>, com dezesseis dias de vantagem<<||u:, porque a outra teve um vazamento de combustível>>.
  - q: O que há no disco?
    a: |
      <<n:Ótima pergunta!>> Ele traz músicas, imagens e saudações <<em 55 idiomas||u:lidas por astronautas>>. É feito de <<cobre banhado a ouro||c:ouro maciço>>.
  - q: Alguma delas visitou Netuno?
    a: |
      Só a Voyager 2, em <<1989||c:1986>>. Ela chegou ao espaço interestelar <<em 2018||u:com a antena danificada>>.
- sources:
  - |
    Plano de saúde Vitaliz: carências

    | Procedimento | Carência | Coparticipação |
    |---|---|---|
    | Urgência | 24 horas | Isento |
    | Consulta | 30 dias | R$ 35 |
    | Ressonância | 180 dias | R$ 120 |
    | Parto | 300 dias | Isento |

    Contratos empresariais com 30 vidas ou mais não têm carência.
  answers:
  - q: Quando posso fazer ressonância no plano individual?
    a: |
      Depois de <<180||c:300>> dias, pagando R$ 120 <<de coparticipação||u:direto na clínica>>.
  - q: Quanto pago por três consultas?
    a: |
      A coparticipação soma <<R$ 105||c:R$ 360>>.<<||u: Os retornos são gratuitos.>> <<n:Fico à disposição.>>
  - q: Plano empresarial tem carência?
    a: |
      <<Não tem quando o contrato reúne pelo menos 30 pessoas||c:Não tem, seja qual for o número de pessoas no contrato>><<||u:, e ainda inclui dentista>>.
- sources:
  - |
    Condomínio Jardim Araçari. O salão de festas comporta 60 pessoas e custa R$ 200 por dia; a churrasqueira comporta 20 e custa R$ 80. A reserva é feita na portaria com 7 dias de antecedência, e a taxa vem no boleto seguinte. O som deve ser desligado às 22h, ou à meia-noite às sextas e aos sábados. Convidados não podem usar a piscina.
  answers:
  - q: Quero fazer uma festa para 40 pessoas. Qual espaço serve?
    a: |
      <<n:Que legal!>> O salão, cuja diária é de <<R$ 200||c:R$ 80>><<||u: com limpeza incluída>>. Reserve na portaria uma semana antes.
  - q: Até que horas pode ter música no domingo?
    a: |
      Até <<as dez da noite||c:a meia-noite>>.<<||u: Quem descumprir leva multa de meia cota.>>
  - q: Meus convidados podem entrar na piscina? E como pago a reserva?
    a: |
      <<Eles não podem usar a piscina||c:Eles podem usar a piscina>><<||u: por exigência da seguradora>>. A taxa é cobrada no próximo boleto.
- sources:
  - |
    Conservas Marvelo, resultados de 2025. As vendas subiram de 18 para 21 milhões de euros. A exportação representou 60% do total, com França à frente de Itália. O lucro desceu de 1,9 para 1,4 milhões devido ao preço do azeite. A empresa emprega 240 pessoas e prevê abrir uma segunda fábrica em 2027, se obtiver licença ambiental.
  answers:
  - q: Como correu o ano?
    a: |
      As vendas cresceram <<três||c:cinco>> milhões, mas o lucro caiu por causa do custo <<do azeite||u:das embalagens>>.
  - q: Vão abrir outra fábrica?
    a: |
      Está prevista para 2027, <<desde que haja licença ambiental||c:e já tem a licença ambiental>><<||u:, com 80 novos empregos>>.
  - q: Quanto pesa a exportação?
    a: |
      Vale 60% das vendas<<||u:, um máximo histórico>>. <<França compra mais do que Itália||c:Itália compra mais do que França>>. <<n:Precisa de outro indicador?>>
- chat:
  - system: Você atende clientes do banco Tucumã.
  - user: Meu Pix para a Denise caiu?
  - call: get_transfer {"recipient":"Denise"}
    result: |
      {"amount_brl":1500,"status":"rejected","reason":"night_limit_exceeded","night_limit_brl":1000,"day_limit_brl":5000,"night_hours":"20:00-06:00","debited":false}
  answers:
  - a: |
      Não, o Pix de R$ 1.500 foi recusado por <<passar do limite noturno||c:falta de saldo na conta>>. <<Nada saiu da sua conta.||u:Já agendei um novo envio.>>
  - q: Por que o Pix da Denise não foi?
    a: |
      <<n:Sinto muito pelo transtorno.>> Das 20h às 6h seu teto é de <<R$ 1.000||c:R$ 5.000>>, e o valor ficou acima disso.<<||u: Você pode aumentá-lo em qualquer lotérica.>>
  - q: O dinheiro do Pix da Denise foi descontado?
    a: |
      <<Não foi||c:Foi sim>>, e a transferência consta como recusada. De dia, seu limite <<é de R$ 5.000||u:dobra para clientes antigos>>.
- chat:
  - system: Você é o assistente da clínica veterinária Pata Serena.
  - user: Marca a vacina do Tobias para sábado?
  - call: book_visit {"pet":"Tobias","day":"saturday"}
    result: |
      {"booked":true,"start":"2026-05-16T10:30","vet":"Dra. Iolanda Freixo","vaccine":"rabies","price_brl":90,"bring":["vaccination_card"],"sms_sent":false}
  answers:
  - a: |
      <<n:Olá, tudo bem?>> Ficou para 16 de maio, às <<10h30||c:16h30>>, com a Dra. Iolanda. Traga a carteirinha de vacinação<<||u: e deixe o Tobias em jejum>>.
  - q: Agenda a vacina do Tobias no sábado e me diz o preço.
    a: |
      Agendei a vacina contra <<raiva||c:gripe>>, que sai por R$ 90<<||u: já com a consulta>>.
  - q: Marca o Tobias no sábado. Vocês mandaram SMS?
    a: |
      O horário está marcado, <<mas não foi enviado SMS||c:e o SMS já foi enviado>>. Quem atende é a Dra. Iolanda Freixo<<||u:, especialista em felinos>>. <<n:Até lá!>>
- chat:
  - system: You support customers of Fibrante, an internet provider.
  - user: Estou sem internet desde cedo.
  - call: check_outage {"account":"F-3318"}
    result: |
      {"outage":true,"cause":"cut fibre cable","since":"07:15","estimated_fix":"16:00","homes_affected":420}
  - call: apply_credit {"account":"F-3318"}
    result: |
      {"ok":false,"error":"credit can only be requested after service is restored"}
  answers:
  - a: |
      <<n:Imagino como isso atrapalha.>> Um cabo de fibra foi rompido<<||u: por um caminhão>>, e a previsão de conserto é às <<16h||c:19h15>>.
  - q: Estou sem internet e quero desconto.
    a: |
      <<Tentei lançar o crédito, mas ele só pode ser pedido quando o serviço voltar.||c:Já lancei o crédito na sua conta, sem precisar esperar o serviço voltar.>> A falha começou às 7h15<<||u: e já há dois técnicos no local>>.
  - q: É só na minha casa?
    a: |
      Não, são <<420||c:240>> residências afetadas <<pelo corte de um cabo||u:por causa do temporal>>. <<n:Obrigado pela paciência.>>
