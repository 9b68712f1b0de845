### Turkish. Model-made; see glossaries/tr.md. Notes for translators are in en.ftl.

option-pace = Sırayla ya da herkes aynı anda oynasın
command-blackjack = Bu kanalın blackjack masasını aç ya da en alta getir
command-blackjack_bet = El başına bahsin: 100, 2 bin, yarısı, hepsi…
command-blackjack_hands = Kaç el oynayacağın
command-blackjack_rules = Yeni masanın kuralları
command-blackjack_pace = { option-pace }
command-blackjack_table = Alt başlıkta başka bir masa aç
choice-new = Yeni: herkes katılabilir
choice-solo = Tek kişilik: yalnızca sen oturursun
command-rules = Oyunu, masanın kurallarını, ödemeleri, olasılıkları ve en iyi hamleleri öğren
command-verify = Biten bir turun adil dağıtılıp ödendiğini doğrula
command-verify_round = Turun numarası (varsayılan: son turun)
command-casino_rules = Masaların varsayılan kurallarını gör ya da değiştir
command-casino_rules_preset = Bu hazır kurallarla baştan başla
command-casino_rules_decks = Deste sayısı
command-casino_rules_dealer-hits-soft-17 = Krupiye yumuşak 17'de kart çeksin mi
command-casino_rules_hole-card = Krupiye kapalı kart alıp blackjack için baksın mı
command-casino_rules_double = Hangi iki kartlık eller katlanabilir
command-casino_rules_double-after-split = Bölünen el katlanabilsin mi
command-casino_rules_split-hands = Bir bahis en çok kaç ele bölünebilir
command-casino_rules_surrender = Bahsin yarısı karşılığında pes edilebilsin mi
command-casino_rules_even-money = Blackjack, asa karşı 1:1 alabilsin mi
command-casino_rules_blackjack-pays = Blackjack'in kazancı
command-casino_rules_shoe = Kartları her tur kar ya da sayılabilsinler diye kutuyu karmadan dağıt
command-casino_rules_pace = { option-pace }

move-hit = Kart çek
move-stand = Dur
move-double = Katla
move-split = Böl
move-surrender = Pes et
move-insure = Sigorta
move-even-money = 1:1 al
move-decline = Sigortasız
move-decline-even-money = 1:1 istemem
button-join = Katıl
button-bet = Bahis…
button-same-bet = Aynı bahis
button-half = Yarısı
button-twice = İki katı
button-deal = Dağıt
button-leave = Ayrıl
button-rules = Kurallar
button-hint = İpucu
button-review = Analiz
button-practise = Alıştırma
button-find-seat = Yer bul
button-reopen = Yeniden aç
button-confirm = Onayla
button-cancel = İptal
button-previous = Önceki
button-next = Sonraki

menu-more = Sonraki bahis, kurallar, ayrıl…
menu-more-alone = Kurallar, ayrıl…
menu-join = Boş yer varsa sonraki tur için otur
menu-bet = Sonraki turun bahislerini seç
menu-half = Sonraki tur bahsini yarıya indir
menu-twice = Sonraki tur bahsini iki katına çıkar
menu-rules = Nasıl oynanır
menu-leave = Ellerin olduğu gibi kalır, kazancın ödenir

table-title = Blackjack
table-title-solo = Blackjack · tek kişilik
nameless-player = Oyuncu
list-separator = ,{ " " }
table-names-and-more = { $name } ve { $more } kişi daha
table-bets-open = Oynamak için **{ button-join }**.
table-bet-alone = Hazırsan **{ button-deal }** düğmesine bas.
table-bets-placed = Önce bahisler, sonra **{ button-deal }**.
table-waiting-for = { $names } bekleniyor.
table-next-round = Sonraki tur: { $bets }
table-new-terms = Sonraki: { $terms }
table-player-left = { $name } (ayrıldı)
table-turn = { $name }, sıra sende: { $total }.
table-turns = Sıra sizde: { $names }.
table-turn-insurance = { $name }, sigorta ({ $cost })?
table-turns-insurance = { $names }: sigorta?
table-turn-even-money = { $name }, 1:1 alır mısın?
table-both-offers = Sigorta mı, 1:1 mi?
table-void = Bot çevrimdışı kaldığı için bu tur geçersiz. Sonuçlanmayan bahisler iade edildi.
table-result = Tur { $round }: { $story }
table-next-commitment = { $round }. turun taahhüdü, /verify için: `{ $commitment }`
table-decks-left = { $decks } deste kaldı
table-shoe-shuffled = **Kartlar karıldı**
table-shoe-and-commitment = { $shoe } · sonraki taahhüt: `{ $commitment }`
table-last-round = Önceki tur: { $results }
table-totals = Bu masada: { $totals }
table-balances = Bakiyeler: { $balances }
table-earlier-round = { $round }. turda { $results }
table-not-waiting = { $names } beklenmiyor: **{ $button }** ile oyna
table-no-seat = { $names } yerini kaybetti: **{ $button }** ile dön
table-press-deal = { $names }: hazır olunca **{ button-deal }**.

purse-bet = { $name } · bahis { $stakes } · bakiye { $balance }
purse-ready = { $name } · bahis { $stakes }, hazır · bakiye { $balance }
purse-won = { $name } { $chips } kazandı
purse-lost = { $name } { $chips } kaybetti
purse-even = { $name } başa baş
purse-balance = { $who } · bakiye { $balance }
purse-result-bet = { $result } · bahis { $stakes } · bakiye { $balance }
purse-result-ready = { $result } · bahis { $stakes }, hazır · bakiye { $balance }
purse-result-ready-briefly = { $result } · bahis { $stakes } ✓ · kalan { $balance }
purse-left = { $result }, ayrıldı · bakiye { $balance }
purse-unknown = { $name } henüz bahis koymadı
purse-alone = Bakiye { $balance } · bu masada { $total }

table-seconds = { $seconds } saniye
table-minutes = { $minutes } dakika
clock-move = { $duration }, bitiş { $time }
clock-own = { $name }: { $duration }, bitiş { $time }
clock-unhurried = Acele yok: { $duration } süren var.
clock-bets = Bahis: { $duration } · kartlar { $time }
clock-all-ready = Hazır: { $duration } · kartlar { $time }
clock-idle = Masa { $duration } boş kalırsa kapanır.

explain-game = 21'i aşmadan krupiyeyi geç. Resimliler 10, as 11 ya da 1 sayılır. **{ move-hit }** ile devam et, **{ move-stand }** ile bitir.
explain-moves = 21'i aşmadan krupiyeyi geç. **{ move-hit }** ile devam et, **{ move-stand }** ile bitir.
explain-soft = Yumuşak el: as 11, gerekirse 1 sayılır.
explain-insurance = Sigorta, bahsinin yarısı kadardır; krupiyede blackjack varsa 2:1 öder.
explain-no-insurance = Uzun vadede kaybettirir, bu yüzden çoğu oyuncu yaptırmaz.
explain-even-money = Krupiyede de blackjack olabilir. İstersen şimdi garanti 1:1 alırsın.
explain-no-even-money = Almazsan { $odds } kazanırsın; krupiyede de varsa yalnızca bahsin geri gelir.
ask-insurance = **Sigorta?** Bedeli bahsinin yarısıdır; krupiyede blackjack varsa 2:1 öder.
ask-even-money = **1:1 alır mısın?** Krupiyede ne olursa olsun blackjack'in hemen ödenir.

story-peek = Krupiye baktı: blackjack yok.
story-peek-insured = Krupiye baktı: blackjack yok, sigorta yandı.
story-hit = { $name } { $card } çekti, toplam { $total }.
story-double = { $name } katlayıp { $card } çekti, toplam { $total }.
story-bust = { $name } { $card } çekti: { $total } ile 21'i aşıp battı.
story-stand = { $name } { $total } ile durdu.
story-split = { $name } çiftini iki ele böldü.
story-surrender = { $name } pes etti, bahsin yarısını geri aldı.
story-peeking = Krupiye kapalı karta bakıyor…
story-second-card = Krupiye ikinci karta uzanıyor…
story-turns = Krupiye { $card } açtı, toplam { $total }…
story-draws = Krupiye { $card } çekti, toplam { $total }…

why-dealer-wins =
    { $drew ->
        [yes] Krupiye çekip { $total } yaptı; { $hand } yetmedi.
       *[no] Krupiyede { $total } var; { $hand } yetmedi.
    }
why-dealer-loses =
    { $drew ->
        [yes] Krupiye çekip { $total } yaptı; **{ $hand } kazandı**.
       *[no] Krupiye { $total } ile durmak zorunda; **{ $hand } kazandı**.
    }
why-push =
    { $drew ->
        [yes] Krupiye çekip { $total } yaptı. Berabere: bahis geri verilir.
       *[no] Krupiyede { $total } var. Berabere: bahis geri verilir.
    }
why-dealer-bust =
    { $hands ->
        [1] Krupiye { $total } ile **battı**: 21'i aşan kaybeder.
       *[other] Krupiye { $total } ile **battı**: oyunda kalan her el kazanır.
    }
why-bust = { $card } ile { $total } oldu. 21'i aşan el batar ve hemen kaybeder.
why-blackjack = **Blackjack!** İlk iki kartla 21, { $odds } öder.
why-even-money = Krupiyenin eline bakılmadan 1:1 ödendi.
why-surrender = Pes eden, elini bırakıp bahsin yarısını geri alır.
why-dealer-blackjack = Krupiye blackjack yaptı; bu, diğer her 21'i yener.
why-dealer-blackjack-peeked = Krupiye baktı: blackjack var, tur bitti.
why-dealer-blackjack-insured = Krupiyede blackjack var, sigorta 2:1 öder.
why-both-blackjack = Krupiyede de blackjack var. Berabere: bahis geri verilir.
why-tally = Eller: { $tally }.
why-tally-total = Krupiyede { $total }. Eller: { $tally }.
why-tally-bust = Krupiye { $total } ile battı. Eller: { $tally }.
tally-won = { $hands } galibiyet
tally-tied = { $hands } beraberlik
tally-lost = { $hands } yenilgi
why-insurance-lost = { $story } Sigorta kaybetti.

notice-reset = { $name }: bakiyeler başa döndüğü için bahis iptal edildi.
notice-too-few-chips = { $name }: bekleyen bahis için yeterli { CHIPS("çip") } kalmadı.
notice-outside-limits = { $name }: bekleyen bahis yeni limitlerin dışında kaldı.
notice-outage = { $name }: bot çevrimdışı kaldığı için bahis iade edildi.
notice-out-of-time = { $name } süresi dolunca durdu.
notice-not-insured = { $name }: sigorta için yeterli { CHIPS("çip") } yok.
notice-seat-lost = { $name } iki tur kaçırıp yerini kaybetti. **{ button-join }** ile yeniden oturabilir.
notice-gave-way = { $name } bahis koymadığı için yerini bıraktı.
notice-reset-in-hand = { $name }: bakiye elin ortasında başa döndü; bu sonuç bakiyeye işlenmez.

closed-idle = Masa kapandı: oynayan yoktu. Bahisler iade edildi.
closed-moderator = Masayı bir moderatör kapattı. Süren eller olduğu gibi sonuçlandı, diğer bahisler iade edildi.
closed-gone = Masa kapandı. `/blackjack` ile yenisini aç.
closed-restored = Masa kapandı: kumarhane yedekten geri yüklendi ve tüm bahisler iade edildi.
closed-tournament = Masa kapandı: burada turnuva başladı. Bahisler iade edildi.
closed-unreadable = Masa kapandı: kaydı okunamadığı için tüm bahisler iade edildi.

dealer = Krupiye
soft-total = yumuşak { $total }
hand-bet = bahis { $stake }
hand-bet-doubled = bahis { $stake } (katlandı)
hand-insurance = sigorta { $amount }
outcome-blackjack = Blackjack
outcome-win = Kazandı
outcome-push = Berabere
outcome-lose = Kaybetti
outcome-bust = Battı
outcome-surrender = Pes etti
outcome-even-money = 1:1 aldı
outcome-void = İade
brief-hands-legend = Kartlar, toplam, bahis. Kazandı, Yenildi, Berabere, Aştı, Pes, Eşit para, İade: ilk harfiyle.
brief-blackjack = BJ
brief-win = K
brief-push = B
brief-lose = Y
brief-bust = A
brief-surrender = P
brief-even-money = E
brief-void = İ

table-is-below = Masa aşağıda.
other-rules = Bu kanalda başka kurallarla ({ $rules }, { $pace ->
        [together] aynı anda
       *[in-turn] sırayla
    }) açılmış bir masa var, bu yüzden bahis konmadı. Herkes **{ button-leave }** düğmesine basınca kurallar değişebilir. Ya da `table:new` ekleyip kendi masanı alt başlıkta aç.
bet-waits = Bahsin sonraki turu bekliyor. O zamana kadar cüzdanından { CHIPS("çip") } çıkmaz.
table-stays = Masa az önce taşındı, şimdilik yerinde kalacak.
table-stays-linked = [Masa]({ $link }) az önce taşındı, şimdilik yerinde kalacak.
thread-opened = Masan açıldı, yerin hazır: { $thread }
seat-found = { $thread } içindeki masada yerin ve bahsin hazır. Oynamak için oraya git.
seat-had = { $thread } içindeki masada zaten yerin var.
bet-placed = { $stake } tutarındaki bahsin kondu. Hazır olunca masada **{ button-deal }** düğmesine bas.
rules-your-turn = Yukarıdaki masada **sıra sende**. Süren { $time } doluyor.
rules-cards-coming = **Yukarıdaki masada kartlar { $time } dağıtılıyor**; bu sayfa o zaman kapanır.
rules-bet-now = **Yukarıdaki masada kartlar { $time } dağıtılıyor** ve henüz bahsin yok.
thread-name = { $name } ile blackjack
thread-name-solo = Tek kişilik blackjack: { $name }
thread-name-neutral = Blackjack
forum-post-opening = Bu gönderide bir blackjack masası açık.
no-threads-here = Bu kanalda alt başlık açılamaz; `/blackjack` komutunu bir metin kanalında kullan.
bet-came-late = Kartlar bahsinden önce dağıtıldı; bahsin sonraki turu bekliyor. Geri almak için **{ button-bet }** formunu tüm elleri boş bırakarak gönder.
bet-table-moved = Bahsin alındı. Masa kanalın en altına taşındı.

form-title = Bahsin
form-title-next-round = Sonraki tur için bahsin
form-hand = { $number }. el
form-help-stake = Bakiye { $balance }. Bahis { $minimum }–{ $maximum }; örneğin 100, 2 bin, yarısı ya da hepsi
form-help-last = İsteğe bağlı. Geçen turdaki bahsin: { $stakes }
form-help-blank = Boş bırakılan el oynanmaz
form-help-take-back = Bahsini geri almak için üçünü de boşalt
form-lucky-word = Uğurlu kelime
form-help-lucky-word = İsteğe bağlı. Kartların karılmasına katılır ve turun herkese açık kaydına girer
form-help-lucky-word-early = İsteğe bağlı, herkese açık. Yeni taahhüt görünene dek bir şey kanıtlamaz: o zaman değiştir

hint-best = En iyi hamle: **{ $move }**
hint-shoe-is-why = Nedeni kutudan çıkmış kartlar. Tablonun varsaydığı dolu kutuda en iyisi “{ $move }” olurdu.
hint-situation = { $cards } { $total }, krupiyede { $dealer }. { CHIPS("Çip") } olarak ortalama:
hint-move = { $move }: { $worth }
hint-move-too-dear = { $move }: { $worth } (yeterli { CHIPS("çip") } yok)
hint-method = Böyle ellerde { $stake } tutarında bir bahsin ortalama kazancı (+) ya da kaybı (−). Hepsi kaybettirse bile en yükseği en iyisidir.

preset-classic = Klasik
preset-lux = Lüks
preset-vegas = Vegas
preset-european = Avrupa
house-rules = Özel kurallı { $preset }
terms-decks = { $decks } deste
terms-dealt-down = azalan kutu
terms-blackjack-pays = blackjack { $odds } öder
terms-hits-soft-17 = krupiye yumuşak 17'de çeker
terms-stands-on-soft-17 = krupiye yumuşak 17'de durur
terms-double-any = her elde katlama
terms-double-9-11 = 9–11'de katlama
terms-surrender = pes etme
terms-no-hole-card = kapalı kart yok
terms-in-turn = sırayla oynanır
terms-limits = bahis { $minimum }–{ $maximum }

rules-how-to-play = Nasıl oynanır
rules-aim = 21'e krupiyeden daha çok yaklaş. 21'i aşan batar ve kaybeder. Resimli kartlar 10, as 11 ya da 1 sayılır. İlk iki kartla 21 yapmak blackjack'tir.
rules-moves =
    - **{ move-hit }** ile devam et, **{ move-stand }** ile bitir.
    - **{ move-double }**: iki kat bahis, son bir kart.
    - **{ move-split }**, bir çifti iki el yapar.
    - Krupiye en son oynar ve 17'ye kadar çekmek zorundadır.
    - Kazanan el 1:1, blackjack { $odds } öder. Beraberlikte bahsin geri gelir.
rules-page-basics = Nasıl oynanır
rules-page-details = Ayrıntılar
rules-page-chart = Tablo
rules-chart = Her el için en iyi hamle. Büyütmek için tabloya dokun.
rules-no-chart = Tablo şu an burada gösterilemiyor. **{ button-hint }**, kendi elin için en iyi hamleyi söyler.
rules-of-this-table = Bu masa: { $rules }
rules-of-new-tables = Yeni masalar: { $rules }
rules-of-server = Buradaki kurallar: { $rules }
rules-changed = Yeni kurallar: { $rules }
rules-kept-by-round = Bahis konmuş bir turun kuralları değişmez.
rules-decks = { $decks } deste, her tur yeniden karılır.
rules-decks-dealt-down = { $decks } deste. Dağıtılan kartlar kutuya dönmez; dörtte birden azı kalınca hepsi yeniden karılır.
rules-counters-can-win = ⚠️ Bu, dolu kutunun avantajıdır. Burada kutu her tur karılmadığından **iyi kart sayan biri uzun vadede kazanabilir**. Turnuvalarda kartlar yine her tur karılır.
rules-edge-of-full-shoe = Bu, dolu kutu için geçerlidir. Kartlar çıktıkça avantaj değişir: nasıl değiştiğini `/practice topic:counting` öğretir.
rules-pace-together = Herkes aynı anda oynar.
rules-pace-in-turn = Oyuncular sırayla oynar.
rules-hits-soft-17 = Krupiye 17'ye kadar çeker; yumuşak 17'de, yani as 11 sayılırken de çeker.
rules-stands-on-soft-17 = Krupiye 17'ye kadar çeker; yumuşak 17'de, yani as 11 sayılırken de durur.
rules-hole-card = Krupiyenin bir kartı kapalıdır. Açık kartı as ya da onluksa blackjack var mı diye bakar.
rules-no-hole-card = Kapalı kart yok: krupiyenin blackjack'i en son belli olur, katlanan ve bölünen bahisleri de alır.
rules-double = **{ move-double }**: iki kat bahis, son bir kart. { $hands ->
        [any] Herhangi iki kartla
       *[other] Sert 9, 10 ya da 11 ile
    } yapılır; { $afterSplit ->
        [yes] böldükten sonra da olur.
       *[no] böldükten sonra olmaz.
    }
rules-split = **{ move-split }**: ikinci bir bahisle çift iki el olur; en çok { $hands } el. Bölünen aslara birer kart verilir.
rules-surrender = **{ move-surrender }**: ilk kararın olarak eli bırak, bahsin yarısını geri al.
rules-no-surrender = Pes etmek yok.
rules-insurance = **{ move-insure }**: asa karşı, krupiyede blackjack olduğuna bahsinin yarısını koyarsın. 2:1 öder.
rules-even-money = **{ move-even-money }** (eşit para): asa karşı, blackjack'in için hemen 1:1 alabilirsin.
rules-no-even-money = Blackjack için 1:1 almak yok.
rules-payouts = Kazanan el 1:1, blackjack { $odds } öder; yuvarlama yapılmaz. Eşit toplamlar beraberedir: bahis geri verilir.
rules-limits = Bahis el başına { $minimum }–{ $maximum }. Başkaları beklerken bahis için { $bettingSeconds } sn, karar için { $decisionSeconds } sn, tur için { $roundSeconds } sn süren var; sonra ellerin olduğu gibi kalır.
rules-commitment = Masanın üstündeki kod, kartların sırasını sen bahis koymadan önce bağlayan bir taahhüttür. `/verify` bunu doğrular.
rules-play-money = { CHIPS("Çipler") } oyun parasıdır, nakit değeri yoktur.
edge-house = En iyi oyunla **kasa avantajı { $percent }** (açılış bahsi üzerinden).
edge-players = ⚠️ **Avantaj oyuncularda**: en iyi oyunla açılış bahsi üzerinden { $percent } kazanırlar (kasa avantajı −{ $percent }).
edge-unknown = Kasa avantajı şu an hesaplanamadı; birazdan `/rules` komutunu dene.

verify-title = Tur { $round } doğrulandı
verify-title-void = Tur { $round } doğrulandı (geçersiz tur)
verify-verdict = Kartların sırası bahislerden önce kesinleşti ve değiştirilmedi. Yeniden dağıtılınca aynı kartlar ve ödemeler çıkıyor:
verify-how = Masa, taahhüdün başını bahislerden önce gösterdi. Taahhüt, gizli tohumun parmak izidir (SHA-256). Kartlar bu tohumla ve tuzla, yani oyuncuların kimlikleri ve uğurlu kelimeleriyle karıldı.
verify-shoe = Kutuda eksik olan kartlar, tam olarak önceki { $earlier } turunda dağıtılanlardır.
verify-shoe-partly = Kutuda eksik olan kartlar, kaydı hâlâ duran önceki turlarıyla uyuşuyor: { $checked } / { $earlier }.
verify-shoe-unchecked = Kutuda eksik olan kartlar doğrulanamadı: önceki turlarının kayıtları artık saklanmıyor.
verify-record = Bunu bot olmadan doğrulamak için gereken her şey dosyada. Nasıl yapılacağı Croupier kılavuzunun “Checking a deal” bölümünde yazıyor.
verify-proof =
    Taahhüt (tohumun özeti) `{ $commitment }`
    Tohum (krupiyenin gizli değeri) `{ $seed }`
verify-salt = Tuz (oyuncuların katkısı) `{ $salt }`
verify-salt-escaped = Tuz (oyuncuların katkısı), JSON dizesi olarak `{ $salt }`
verify-crowd = Tuz ve { $players } oyuncunun tüm elleri kayıtta.
verify-coming = Şu an masadaki tur ({ $round }), `{ $commitment }` taahhüdüyle kesinleşti. Tur bitince `/verify` ile doğrulayabilirsin.
verify-too-many-hands = Eller burada listelenemeyecek kadar çok.
verify-no-file = Turun kaydı eklenemiyor: botun bu kanalda Dosya Ekle izni yok.

refusal-table-closed = O masa kapandı. `/blackjack` ile yenisini aç.
refusal-wrong-channel =
    Bu kanalda masa açılamaz. Şurayı dene: { $channels }.
    -# Bu kanalların hiçbiri artık yoksa bir moderatör `/casino settings clear:channels` kullanabilir.
refusal-moderators-choose-rules = Bu sunucuda kuralları moderatörler seçer. `/blackjack` komutunu `rules` ve `pace` olmadan kullan.
refusal-stale-round = O tur bitti. Basmadan önce masaya yeniden bak.
refusal-stale-hand = Geç bastın: elin bu arada değişti. Basmadan önce masaya yeniden bak.
refusal-stale-join = Zaten bu turdasın. Basmadan önce masaya yeniden bak.
refusal-stale-deal = O kartlar dağıtıldı. Basmadan önce masaya yeniden bak.
refusal-stale-leave = Kartların az önce dağıtıldı; şimdi ayrılırsan ellerin olduğu gibi kalır. Basmadan önce masaya yeniden bak.
refusal-no-hand = Bu turda elin yok. Sonrakinde oynamak için **{ button-join }** ya da **{ button-bet }** düğmesine bas.
refusal-no-hand-yet = Bahsin sonraki tur için alındı. Kartların bu tur bitince gelecek.
refusal-not-your-turn = Sıra sende değil. Sıran gelince elinin yanında ▶ görünür.
refusal-nothing-to-decide = Sıra sende değil. Şu an vereceğin bir karar yok.
refusal-illegal-move =
    { $objection ->
        [even-money-instead] Olmaz: blackjack'e sigorta yerine 1:1 önerilir.
        [insurance-first] Olmaz: önce sigortaya karar verilir.
        [even-money-needs-blackjack] Olmaz: 1:1 yalnızca blackjack için alınır.
        [no-even-money] Olmaz: bu kurallarda 1:1 almak yok.
        [double-needs-two-cards] Olmaz: yalnızca iki kartlık el katlanır.
        [no-double-after-split] Olmaz: bu kurallarda böldükten sonra katlamak yok.
        [double-needs-9-to-11] Olmaz: yalnızca sert 9, 10 ya da 11 katlanır.
        [not-a-pair] Olmaz: yalnızca aynı değerde iki kart bölünür.
        [split-limit] Olmaz: bir bahis en çok { $hands } ele bölünür.
        [no-surrender] Olmaz: bu kurallarda pes etmek yok.
        [surrender-too-late] Olmaz: yalnızca bölünmemiş bir elin ilk kararında pes edilir.
       *[insurance-not-offered] Olmaz: şu an sigorta önerilmiyor.
    } Başka bir hamle seç.
refusal-cannot-afford-move = Yeterli { CHIPS("çip") } yok: { $cost } daha gerekiyor, bu tur için sende { $balance } var. Başka bir hamle seç.
refusal-table-full = Masa dolu ({ $seats } kişilik). Yer açılmasını bekle ya da başka bir masada yer bul.
refusal-table-solo = Bu, başkasının tek kişilik masası. Başka bir masada yer bulabilirsin.
refusal-tournament-has-channel = Bu kanalda turnuva oynanıyor. Alt başlıktaki bir masada yer bulabilirsin.
refusal-thread-forbidden = Burada alt başlık açamıyorum. Bir moderatörden bana Herkese Açık Alt Başlıklar Oluştur ve Alt Başlıklarda Mesaj Gönder izinlerini vermesini iste ya da kendin bir alt başlık açıp orada `/blackjack` kullan.
refusal-thread-impossible = Yalnızca metin kanallarında alt başlık açabilirim. `/blackjack` komutunu bir metin kanalında kullan.
refusal-forum-forbidden = Burada gönderi açamıyorum. Bir moderatörden bana Gönderi Oluştur ve Gönderilerde Mesaj Gönder izinlerini vermesini iste ya da kendin bir gönderi açıp içinde `/blackjack` kullan.
refusal-thread-refused = Discord alt başlık açmadı ({ $why }). Kendin aç ya da başka bir kanal seç, sonra orada `/blackjack` kullan.
refusal-too-many-threads = Az önce çok fazla alt başlık açıldı. Bir dakika sonra yeniden dene ya da açık olan birinde `/blackjack` kullan.
refusal-broke = Yeterli { CHIPS("çip") } yok: sende { $balance } var, en düşük bahis { $minimum }. { $remedy }
refusal-bet-is-waiting = Zaten { $stake } koydun. Sonraki turda oynanacak; istersen **{ button-bet }** ile değiştir.
refusal-bet-is-placed = Zaten { $stake } koydun. Hazırsan **{ button-deal }** düğmesine bas ya da **{ button-bet }** ile değiştir.
refusal-cannot-afford-same-bet = Yeterli { CHIPS("çip") } yok: o bahis { $cost } tutuyor, sende { $balance } var. **{ button-bet }** ile başka bir tutar seç.
refusal-same-bet-outside-limits = Limitler artık { $minimum }–{ $maximum }. **{ button-bet }** ile başka bir tutar seç.
refusal-empty-bet = Bu bahiste tutar yok. En az bir el için tutar yaz.
refusal-no-earlier-bet = Bu masada tekrarlanacak bir bahsin yok. **{ button-join }** ya da **{ button-bet }** düğmesini kullan.
refusal-bet-first = Önce **{ button-join }** ya da **{ button-bet }** ile bahis koy.
refusal-already-ready = Hazırsın. Diğerleri de hazır olunca ya da süre dolunca kartlar gelecek.
refusal-no-seat = Bu masada oturmuyorsun. Oturmak için **{ button-join }** düğmesine bas.
refusal-already-left = Zaten ayrıldın. Ellerin olduğu gibi kalır, kazancın tur bitince ödenir.
refusal-hints-off = Bu sunucunun moderatörleri ipuçlarını kapattı.
refusal-hint-needs-turn = İpucu kendi elin içindir. Sıran gelince yeniden iste.
refusal-no-last-round = Son yedi günde burada tur bitirmedin. Bir tur oyna ya da tur numarası ver.
refusal-no-record = { $round } numaralı turun kaydı yok. Bir tur, bittikten sonra yedi gün boyunca doğrulanabilir.
refusal-wrong-commitment = **Tur { $round } doğrulanamadı**: taahhüt, tohumun SHA-256 özetiyle uyuşmuyor. Botun sahibine haber ver.
refusal-wrong-gone = **Tur { $round } doğrulanamadı**: kutusunda eksik olan kartlar, o kutunun önceki turlarında dağıtılanlar değil. Botun sahibine haber ver.
refusal-bad-record = **Tur { $round } doğrulanamadı**: kaydı bozuk. Botun sahibine haber ver.

felt-place-bets = Bahisler lütfen
felt-minimum = MİN
felt-maximum = MAKS
felt-decks-left = { $decks } deste
felt-free-seat = BOŞ
felt-no-bet = Bahis yok
felt-dealer = KRUPİYE
felt-last-round = GEÇEN TUR
felt-hits-soft-17 = Krupiye yumuşak 17’de çeker
felt-stands-on-17 = Krupiye her 17’de durur
felt-blackjack-pays = BLACKJACK { $win }:{ $stake } ÖDER
felt-insurance-pays = SİGORTA 2:1 ÖDER
felt-void = BU TUR GEÇERSİZ
felt-dealers-turn = SIRA KRUPİYEDE
felt-blackjack = BLACKJACK!
felt-big-win = BÜYÜK KAZANÇ!
ribbon-blackjack = BLACKJACK
ribbon-win = KAZANDI
ribbon-big-win = VURGUN
ribbon-even-money = 1:1 ALDI
ribbon-push = BERABERE
ribbon-void = İADE
ribbon-surrender = PES ETTİ
ribbon-lose = KAYBETTİ
ribbon-bust = BATTI
felt-small-push = eşit
felt-small-void = iade
felt-even = ±0

card-balance = { $balance } { CHIPS("çip") }
card-rank = Sıra
card-net = Net
card-biggest-win = En büyük kazanç
card-rounds = Tur
card-blackjacks = Blackjack
card-staked = Toplam bahis
card-won = Kazanılan: { $hands }
card-pushed = Berabere: { $hands }
card-lost = Kaybedilen: { $hands }
card-recent =
    { $rounds ->
        [one] Son turda { $net }
       *[other] Son { $rounds } turda { $net }
    }

strategy-title = En iyi oyun: { $rules }
strategy-axes = Solda elin, üstte krupiyenin kartı
strategy-hard = Sert
strategy-soft = Yum.
strategy-pairs = Çift
cell-hit = Ç
cell-stand = D
cell-double = K
cell-double-or-stand = Kd
cell-split = B
cell-surrender = P
cell-surrender-or-stand = Pd
cell-surrender-or-split = Pb
legend-hit = Çek
legend-stand = Dur
legend-double = Katla, olmazsa çek
legend-double-or-stand = Katla, olmazsa dur
legend-split = Böl
legend-surrender = Pes et, olmazsa çek
legend-surrender-or-stand = Pes et, olmazsa dur
legend-surrender-or-split = Pes et, olmazsa böl

alt-strategy = Strateji tablosu: krupiyenin her kartına karşı her sert el, yumuşak el ve çift için en iyi hamle.
alt-nameless-player = Bir oyuncu
alt-betting = Blackjack masası, { $minimum } ile { $maximum } arası bahislere açık.
alt-no-players = Tüm yerler boş.
alt-no-bet = { $name } henüz bahis koymadı.
alt-bet = { $name } { $stakes } koydu.
alt-bet-ready = { $name } { $stakes } koydu, hazır.
alt-stakes = { $earlier } ve { $next }
alt-phase-insurance = Blackjack masası, sigorta öneriliyor.
alt-phase-play = Blackjack masası, oyun sürüyor.
alt-phase-settled = Blackjack masası, sonuçlar.
alt-phase-void = Blackjack masası, tur geçersiz.
alt-dealer = Krupiye: { $cards } ({ $total }).
alt-dealer-face-down = Krupiye: { $cards } ({ $total }) ve bir kapalı kart.
alt-seat = { $name }: { $hands }.
alt-seat-result = { $name }: { $hands }; net { $net }.
alt-hand-count = { $hands } el
alt-blackjack = blackjack
alt-hand = { $cards } ({ $total }), bahis { $stake }
alt-insured = sigortalı
alt-to-decide = karar bekliyor
alt-outcome-blackjack = kazandı
alt-outcome-win = kazandı
alt-outcome-push = berabere
alt-outcome-lose = kaybetti
alt-outcome-bust = battı
alt-outcome-surrender = pes etti
alt-outcome-even-money = 1:1 aldı
alt-outcome-void = geçersiz
alt-standings = { $title }.
alt-place = { $rank }. sıra: { $name }, { $score }.
alt-stats = { $name }: { $balance } { CHIPS("çip") }, { $rounds } turda net { $net }.

picture-dropped-no-permission = ⚠️ { $channel } kanalında { $time } bir görsel atlandı: botun orada Dosya Ekle izni yok. İzni ver ya da `display:text` seç.
picture-dropped-refused = ⚠️ { $channel } kanalında { $time } bir görsel atlandı: Discord yüklemeyi reddetti. Nedeni bot sahibinin günlüğünde yazıyor.
picture-dropped-busy = ⚠️ { $channel } kanalında { $time } bir görsel atlandı: bot yoğunluktan zamanında çizemedi.
picture-dropped-failed = ⚠️ { $channel } kanalında { $time } bir görsel atlandı: çizilemedi. Botun sahibine haber ver.

option-member = Üye
option-amount = Çip: 500, 2 bin…
option-reason = Kayda geçecek gerekçe
option-page = Başlangıç sayfası
option-public = Tüm kanalın göreceği şekilde paylaş
command-balance = Kaç çipin olduğunu gör
command-balance_user = Başkasının bakiyesi
command-daily = 20 saatte bir ücretsiz çip al; çipin bittiyse daha erken
command-leaderboard = Sunucunun en iyi oyuncularını ve kendi sıranı gör
command-leaderboard_by = Bakiyeye, masalardaki net kazanca ya da sezon puanına göre sırala
command-leaderboard_page = { option-page }
command-leaderboard_public = { option-public }
command-leaderboard_season = Biten bir sezonun ilk onu
command-stats = Turlarının nasıl geçtiğini gör
command-stats_user = Başkasının istatistikleri
command-stats_public = { option-public }
command-pay = Başka bir üyeye çip gönder
command-pay_user = { option-member }
command-pay_amount = { option-amount }
command-break = Oyunu bir süreliğine kendine kapat
command-break_duration = Ne kadar süreyle. Kimse erken bitiremez
command-forget-me = Bu sunucudaki oyun verilerini sil
command-casino = Çipler, masalar ve ayarlar için moderatör araçları
command-casino_give = Bir üyeye çip ver
command-casino_give_user = { option-member }
command-casino_give_amount = { option-amount }
command-casino_give_reason = { option-reason }
command-casino_take = Bir üyeden çip al
command-casino_take_user = { option-member }
command-casino_take_amount = { option-amount }
command-casino_take_reason = { option-reason }
command-casino_set = Bir üyenin bakiyesini belirle
command-casino_set_user = { option-member }
command-casino_set_amount = { option-amount }
command-casino_set_reason = { option-reason }
command-casino_reset = Bir üyeyi başlangıç bakiyesine döndür
command-casino_reset_user = { option-member }
command-casino_reset_reason = { option-reason }
command-casino_reset-all = Herkesi başlangıç bakiyesine döndür
command-casino_reset-all_reason = { option-reason }
command-casino_undo = Son sıfırlamayı ya da içe aktarmayı yedi gün içinde geri al
command-casino_close = Buradaki masayı kapat. Masa yoksa turnuvayı iptal etmek için onay ister
command-casino_log = Moderatörlerin yaptıklarını gör
command-casino_log_page = { option-page }
command-casino_log_api = Başka botların ve betiklerin yaptığı değişiklikleri göster
command-casino_api = Başka botlar için token listele, oluştur ya da iptal et
command-casino_api_create = Yeni token'ın adı
command-casino_api_read-only = Yeni token bakiyeleri değiştiremez
command-casino_api_revoke = İptal edilecek token'ın adı
command-casino_import = Önizlemeden sonra bakiyeleri bir dosyadan yükle
command-casino_import_file = CSV ya da başka bir botun JSON bakiye dosyası
command-casino_import_divide-by = Her tutarı bu sayıya böl
command-casino_import_column = Bakiye sütununun adı ya da numarası. Birkaçını toplamak için + ile birleştir
command-casino_export = Tüm üyelerin bakiye ve istatistiklerini CSV olarak al
command-casino_seasons = Sezonları gör, planla ya da bitir
command-casino_seasons_length = Şu andan itibaren sezonun ne sıklıkla biteceği
command-casino_seasons_rank-by = Puan seçilirse bakiyeler kalır; çip seçilirse her sezon sonunda başa döner
command-casino_seasons_channel = Podyumun paylaşılacağı kanal
command-casino_seasons_role = Şampiyona geçer; rol istemiyorsan @everyone
command-casino_seasons_end = Onaydan sonra bu sezonu hemen bitir
command-casino_game-night = Bu kanalda her hafta ya da her gün yapılan turnuvayı gör ya da planla
command-casino_game-night_day = Haftanın günü ya da her gün
command-casino_game-night_time = Başlama saati, örneğin 20:00 ya da 19:30
command-casino_game-night_zone = Saat dilimin, örneğin Europe/Istanbul; sunucunun günü de buna göre değişir
command-casino_game-night_prize = Kasanın her seferinde vereceği ödül
command-casino_game-night_rounds = Tur sayısı (boşsa 10)
command-casino_game-night_role = Davette bahsedilir; rol istemiyorsan @everyone
command-casino_game-night_off = Oyun gecesini kapat
command-casino_ban = Bir üyeye masaları, turnuvaları, ödemeleri ve /daily komutunu yasakla
command-casino_ban_user = { option-member }
command-casino_ban_duration = Ne kadar süreyle; boşsa yasak kaldırılana dek
command-casino_ban_reason = { option-reason }
command-casino_unban = Bir üyenin yasağını kaldır
command-casino_unban_user = { option-member }
command-casino_unban_reason = { option-reason }
command-casino_remove = Bir üyenin çiplerini, sezon puanını, istatistiklerini ve sırasını kalıcı olarak sil
command-casino_remove_user = { option-member }
command-casino_remove_reason = { option-reason }
command-casino_settings = Sunucunun ayarlarını gör ya da değiştir
command-casino_settings_display = Masaları görselle ya da yalnızca metinle göster
command-casino_settings_starting-chips = Yeni ya da sıfırlanan üyenin bakiyesi
command-casino_settings_daily-chips = /daily ile verilen; 0 kapatır
command-casino_settings_rescue-chips = Çipi bitene /daily ile saatte bir verilen; 0 kapatır
command-casino_settings_min-bet = El başına en düşük bahis
command-casino_settings_max-bet = El başına en yüksek bahis
command-casino_settings_betting-seconds = İlk bahisten dağıtıma kadar
command-casino_settings_decision-seconds = Tek bir karar için
command-casino_settings_round-seconds = Oyuncunun bir turdaki tüm kararları için
command-casino_settings_idle-seconds = Bahissiz masa kapanana kadar
command-casino_settings_add-channel = Burada masa açılabilsin; masalar yalnızca listedeki kanallarda açılır
command-casino_settings_remove-channel = Bir kanalı o listeden çıkar
command-casino_settings_log-channel = Her kaydın bir kopyası buraya gelir
command-casino_settings_moderator-role = Sunucuyu Yönet izni olmadan /casino kullanabilir
command-casino_settings_players-choose-rules = /blackjack ile masanın kuralları ve temposu seçilebilsin mi
command-casino_settings_hints = Masalarda { button-hint } düğmesi olsun mu
command-casino_settings_player-role = Yalnızca bu roldeki üyeler oynayabilir
command-casino_settings_payments = Üyeler /pay ile birbirine ödeme yapabilsin mi
command-casino_settings_reveal = Krupiyenin kartları tek tek açılsın mı
command-casino_settings_clear = Bir ayarı temizle

choice-classic = klasik
choice-lux = lüks
choice-vegas = vegas
choice-european = avrupa
choice-in-turn = sırayla
choice-together = aynı anda
choice-fresh = her tur karılan
choice-dealt-down = azalan
choice-strategy = strateji
choice-counting = kart sayma
choice-any = herhangi iki kart
choice-balance = bakiye
choice-winnings = kazanç
choice-picture = görsel
choice-text = metin
choice-channels = kanallar
choice-log-channel = kayıt kanalı
choice-moderator-role = moderatör rolü
choice-player-role = oyuncu rolü
choice-hour = saat
choice-day = gün
choice-week = hafta
choice-month = ay
choice-year = yıl
choice-weekly = haftalık
choice-monthly = aylık
choice-manual = elle
choice-chips = { CHIPS("çip") }
choice-points = sezon puanı
choice-monday = Pazartesi
choice-tuesday = Salı
choice-wednesday = Çarşamba
choice-thursday = Perşembe
choice-friday = Cuma
choice-saturday = Cumartesi
choice-sunday = Pazar
choice-daily = Her gün

balance = **{ $balance }** { CHIPS("çip", emoji: 1) } · oyunda { $atStake }
balance-of-member = { balance } · { $name }
balance-low = Bu, en düşük bahsin ({ $minimum }) altında. { $remedy }
daily-granted = **{ $granted }** { CHIPS("çip", emoji: 1) } aldın, bakiyen { $balance } oldu. { $time } yeniden alabilirsin.
daily-rescued = Hiç { CHIPS("çip") } kalmamıştı; devam edebilmen için **{ $granted }** verdik. Bakiyen { $balance } oldu.
daily-rescue-only = Bu sunucuda günlük { CHIPS("çip") } yok, yalnızca { CHIPS("çip") } desteği var: bakiyesi bahse yetmeyen ve oyunda bahsi olmayanlara, saatte bir.
daily-too-soon = Günlük { CHIPS("çip") } hakkını kullandın. { $time } yeniden alabilirsin.
daily-had = Günlük { CHIPS("çip") } hakkını kullandın.
daily-granted-broke = **{ $granted }** { CHIPS("çip", emoji: 1) } aldın, bakiyen { $balance } oldu.
stats-none = { $name } için burada kayıtlı tur yok. `/blackjack` masa açar.
stats =
    { $name } · { $rounds } tur
    Eller: { $won } kazanılan, { $lost } kaybedilen, { $pushed } berabere
    Blackjack: { $blackjacks }
    Yatırılan { CHIPS("çip") }: { $staked }
    Net: { $net }
    En büyük kazanç: { $biggestWin }
    Bakiye: { $balance }
stats-tournaments = Turnuvalar: { $played } katılım, { $won } birincilik
leaderboard-empty = Sıralamada henüz kimse yok. `/blackjack` masa açar.
leaderboard-by-balance = Bakiye sıralaması
leaderboard-by-winnings = Net kazanç sıralaması
leaderboard-by-points = Sezon puanı sıralaması
leaderboard-no-points = Bu sezon henüz kimsenin puanı yok. Sezon puanı `/challenge`, oyun gecesi ve moderatörlerin ücretsiz turnuvalarıyla kazanılır.
leaderboard-no-own-points = Bu sezon henüz puanın yok. Sezon puanı `/challenge` ve oyun gecesiyle kazanılır.
leaderboard-own-rank = Sıran: **{ $rank }** / { $size } ({ $score })
leaderboard-no-rank = Henüz sıralamada değilsin: girmek için bir tur oyna.
leaderboard-size = { $size } oyuncu
standings-posted = Bu kanalda paylaşıldı.
standings-not-posted = Bunu yalnızca sen görüyorsun: bu kanala mesaj gönderme iznim yok.
pay-done = { $name } adlı üyeye **{ $chips }** { CHIPS("çip", emoji: 1) } gönderdin, bakiyen { $balance } oldu.
page-number = Sayfa { $page } / { $pages }

question-expires = Süresi { $time } dolacak.
question-cancelled = İptal edildi. Hiçbir şey değişmedi.
cancel-tournament-question = Burada açık masa yok. Bu kanaldaki turnuva iptal edilsin mi?
cancel-tournament-entrants =
    { $entrants ->
        [0] Henüz kimse katılmadı.
       *[other] { $entrants } üye katıldı.
    }
cancel-tournament-warning = **{ button-confirm }** düğmesi turnuvayı kalıcı olarak bitirir. Kimse kazanmaz, kimse katılım ücretini kaybetmez.
reset-all-question = Herkes { $chips } { CHIPS("çip") } ile baştan başlasın mı?
undo-question-everyone = { $time } yapılan genel sıfırlama geri alınsın mı?
undo-question-member = { $member } için { $time } yapılan sıfırlama geri alınsın mı?
undo-balance = Bakiyesi { $before } iken { $after } olacak.
undo-warning = { CHIPS("Çipler") } ve istatistikler önceki hâline döner. **O zamandan beri oynananlar silinir**; verilen tutarlar ve günlük { CHIPS("çipler") } de öyle. Günlük hak yeniden alınabilir.
undo-question-import = { $time } yapılan içe aktarma geri alınsın mı?
undo-import-effect = Dosyadaki üyeler önceki { CHIPS("çip") } bakiyelerine döner. **O zamandan beri kazandıkları ve kaybettikleri silinir**; oyundaki bahisleri, verilen tutarlar ve günlük { CHIPS("çipler") } de öyle. İstatistikler kalır.
undo-transfers =
    O zamandan beri onlarla ödeme ya da katılım ücreti yoluyla, başkaları üzerinden bile olsa, { CHIPS("çip") } alışverişi yapan herkes bunun hemen öncesine döner: { $count ->
        [0] şimdilik böyle biri yok.
       *[other] şimdilik **{ $count } üye daha**.
    }
undo-for-a-week = Yedi gün içinde `/casino undo` ile geri alınabilir.
undo-until-season-ends = `/casino undo` ile **yalnızca sezon bitene kadar** ({ $time }) geri alınabilir.
pots-called-off = { CHIPS("Çip") } için oynanan bir turnuva sürüyorsa iptal edilir.
reset-all-effect = Bu sezonun istatistikleri ve sıralama sıfırlanır, kartı dağıtılmamış bahisler iptal edilir.
import-effect = Yeni bakiye, oyundaki { CHIPS("çip") } tutarlarının da yerini alır. Diğer herkesin bakiyesi aynı kalır.
break-question = { $date } tarihine kadar oyuna ara verecek misin?
break-warning = Bu sunucuda masalarda ve turnuvalarda oynayamaz, `/daily` ve `/challenge` kullanamaz, ödeme yapamaz ve alamazsın. Sıfırlama ya da sezon sonu herkesi baştan başlatmadıkça { CHIPS("çip") } bakiyen korunur. **Molayı kimse erken bitiremez**; ne bir moderatör ne de `/forget-me`.
break-done = Molan başladı, { $date } tarihine kadar sürecek. Kendine iyi bak.
forget-question = Bu sunucudaki oyun verilerin silinsin mi?
forget-warning =
    { CHIPS("Çip") } bakiyen, sezon puanın, rozetlerin, serilerin, istatistiklerin, sıran ve masalardaki yerlerin kalıcı olarak silinir; podyumlardaki ve moderatör kaydındaki adın da. Yasak, mola ve moderatör olarak yaptıkların kalır.
    Bu, bakiyeni yenilemez: başlangıçtakinden azsa ya da son 20 saatte günlük { CHIPS("çip") } aldıysan, özetlenmiş (hash) bir işaret o bakiyeyi ve o saati 30 gün saklar.
    Bir yedek geri yüklendiğinde verilerin geri gelmesin diye, kimliğinin özeti (hash) silinme zamanıyla birlikte saklanır.
    Tur kayıtları diğer oyuncularla ortaktır ve yedi gün içinde kendiliğinden silinir. Discord'da gönderilmiş mesajlar kalır.
forget-done = Tamam: bu sunucudaki oyun verilerin silindi.

log-title = Moderatör kaydı
log-empty = Kayıt boş: henüz hiçbir moderatör değişiklik yapmadı.
log-forgotten-moderator = unutulmuş bir üye
log-named = { $mention } ({ $name })
log-balance-change = { $before } → **{ $after }**
log-give = { $moderator }, { $member } adlı üyeye { $chips } { CHIPS("çip") } verdi: { log-balance-change }
log-take = { $moderator }, { $member } adlı üyeden { $chips } { CHIPS("çip") } aldı: { log-balance-change }
log-set = { $moderator }, { $member } adlı üyenin bakiyesini belirledi: { log-balance-change }
log-reset = { $moderator }, { $member } adlı üyeyi sıfırladı: { log-balance-change }
log-undo = { $moderator }, { $member } için sıfırlamayı geri aldı (kayıt { $entry }): { log-balance-change }
log-give-forgotten = { $moderator }, unutulmuş bir üyeye { CHIPS("çip") } verdi
log-take-forgotten = { $moderator }, unutulmuş bir üyeden { CHIPS("çip") } aldı
log-set-forgotten = { $moderator }, unutulmuş bir üyenin bakiyesini belirledi
log-reset-forgotten = { $moderator }, unutulmuş bir üyeyi sıfırladı
log-undo-forgotten = { $moderator }, unutulmuş bir üye için sıfırlamayı geri aldı (kayıt { $entry })
log-remove = { $moderator }, { $member } adlı üyenin { $before } { CHIPS("çip") } içeren cüzdanını sildi
log-remove-forgotten = { $moderator }, unutulmuş bir üyenin cüzdanını sildi
log-ban = { $moderator }, { $member } adlı üyeye oyunu yasakladı
log-ban-until = { $moderator }, { $member } adlı üyeye oyunu { $date } tarihine kadar yasakladı
log-unban = { $moderator }, { $member } adlı üyenin yasağını kaldırdı
log-import = { $moderator }, { $rows } bakiyeyi içe aktardı
log-import-by-host = Botun sahibi { $rows } bakiyeyi içe aktardı
log-undo-import = { $moderator }, içe aktarmayı geri aldı (kayıt { $entry })
log-season-end = { $moderator }, { $season }. sezonu bitirdi
log-season-ran-out = { $season }. sezon planlandığı gibi bitti
log-payment = { $payer }, { $payee } adlı üyeye { $chips } { CHIPS("çip") } gönderdi
log-payment-number = Ödeme { $entry } · { $date }
log-tournament = { $moderator }, { $channel } kanalında turnuva açtı: katılım ücreti { $buyIn }, kasadan ödül { $prize }
log-schedule = Zamanlayıcı
log-game-night-lost-channel = Kanalı silindiği ya da kilitlendiği için oyun gecesi kapatıldı
log-lobby-lost-channel = Kanalı silindiği ya da kilitlendiği için bir lobi kapatıldı
log-pot =
    { $channel } kanalındaki turnuvanın ödülleri ödendi. Katılımcı: { $entrants } · Katılım ücreti: { $buyIn } · Kasadan: { $prize } · Ödenen: { $shares }{ $more ->
        [0] { "" }
       *[other] { " " }ve { $more } kişi daha
    }
log-pot-share = { $member } **{ $chips }**
log-undo-reached = { $count } üye daha, onlarla { CHIPS("çip") } alışverişi yapmadan önceki durumuna döndü.
log-reset-all = { $moderator }, herkesi başlangıç bakiyesine döndürdü
log-undo-all = { $moderator }, genel sıfırlamayı geri aldı (kayıt { $entry })
log-close = { $moderator }, { $channel } kanalındaki masayı kapattı
log-cancel-tournament = { $moderator }, { $channel } kanalındaki turnuvayı iptal etti
log-settings = { $moderator } ayarları değiştirdi. { $changes }
log-rules = { $moderator } kuralları değiştirdi. { $changes }
log-reason = Gerekçe: { $reason }
log-entry-number = Kayıt { $entry } · { $date }
log-done = Tamam. { $entry }
log-not-copied = İşlem yapıldı ama { $channel } kanalında paylaşamadım. Kanalı görme ve mesaj gönderme iznimi kontrol et. Kaydı `/casino log` ile görebilirsin.
log-host = Botun sahibi
log-token = **{ $name }** adlı token
log-write-token = { $moderator }, bakiyeleri değiştirebilen **{ $name }** adlı API token'ını oluşturdu
log-read-token = { $moderator }, yalnızca okuyabilen **{ $name }** adlı API token'ını oluşturdu
log-revoke-token = { $moderator }, **{ $name }** adlı API token'ını iptal etti
api-log-title = Başka botların ve betiklerin değişiklikleri
api-log-empty = Henüz başka bir bot ya da betik bakiye değiştirmedi.
api-log-number = API kaydı { $entry } · { $date }
api-log-see-all = Bunların son 1.000 tanesini `/casino log api:True` gösterir.
api-log-earlier = Başka botlar ve betikler bunlardan önce { $count } değişiklik daha yaptı. Görmek için: `/casino log api:True`.
tokens-title = API token'ları
tokens-none = Bu sunucuda token yok. Token, başka bir botun ya da betiğin üyelerin bakiyelerini kullanmasını sağlar.
tokens-writer = **{ $name }** bakiyeleri değiştirebilir · { $date }
tokens-reader = **{ $name }** yalnızca okuyabilir · { $date }
tokens-help = `/casino api create` ile oluştur, `/casino api revoke` ile iptal et.
tokens-api-off = API burada kapalı. Botun sahibinden adresini ya da `API_PORT` ile açmasını iste.
token-made-writer = **{ $name }** adlı token bu sunucudaki tüm bakiyeleri okuyabilir ve değiştirebilir:
token-made-reader = **{ $name }** adlı token bu sunucudaki tüm bakiyeleri okuyabilir:
token-keep = Şimdi kopyala, çünkü bir daha gösterilmez. Başkasının eline geçerse `/casino api revoke` ile iptal et.
refusal-tokens-need-manager = API token'ları için Sunucuyu Yönet izni gerekir. Hiçbir şey değişmedi.
refusal-token-name = Token adı en çok { $most } harf, rakam, boşluk ve kısa çizgiden oluşur; örneğin Market botu. Token oluşturulmadı.
refusal-token-name-taken = { $name } adlı bir token zaten var. Başka bir ad seç ya da önce onu iptal et.
refusal-too-many-tokens = Bir sunucuda en çok { $most } token olabilir. Önce `/casino api revoke` ile birini iptal et.
refusal-no-such-token = Bu adda token olmadığı için hiçbiri iptal edilmedi. `/casino api` hepsini listeler.
refusal-create-or-revoke = `create` ve `revoke` seçeneklerinden yalnızca birini kullan. Hiçbir şey değişmedi.
refusal-read-only-needs-create = `read-only` yeni bir token içindir; `create` seçeneğine de bir ad yaz. Hiçbir şey değişmedi.

settings-title = Ayarlar
settings-line = { $setting }: { $value }
settings-change = { $setting }: { $from } → { $to }
settings-changes-counted = Değişen ayar: { $count }
settings-changed = Değiştirildi. { $changes }
settings-kept-by-round = Bahis konmuş bir turun limitleri ve süreleri değişmez.
settings-show-command = Discord, `/casino` komutunu o rolden hâlâ gizliyor. Göstermek için: Sunucu Ayarları → Entegrasyonlar → bu bot → `/casino` → rolü ekle.
panel-button-lobby = Lobi
panel-button-night = Oyun gecesi
panel-button-seasons = Sezonlar
panel-button-chips = { CHIPS("Çip") }
panel-button-clocks = Süreler
panel-button-rules = Kurallar
panel-button-tables = Masalar
panel-button-access = Erişim
panel-button-words = Dil
panel-lobby = Lobi şurada: { $channels }.
panel-lobby-off = Kapalı. Oyuna girmek için kalıcı bir mesaj.
panel-night = Sıradaki: { $date }, { $channel } kanalında.
panel-night-off = Kapalı. Her hafta ya da her gün turnuva.
panel-seasons =
    { $rankBy ->
        [points] Sezon puanıyla kazanılır.
       *[chips] { CHIPS("Çip") } ile kazanılır.
    } Bitiş: { $date }.
panel-seasons-off = Planlanmadı. Her hafta ya da her ay podyum.
panel-chips = başlangıç { $start } · günlük { $daily } · destek { $rescue } · bahis { $minimum }–{ $maximum }
panel-clocks = bahis { $bet } · karar { $decision } · tur { $round } · boş masa { $idle }
panel-form-kept = Girdiklerini düzeltmek için **{ $button }** düğmesine bas.
panel-saved = ✅ Kaydedildi.
panel-channels-deleted = ⚠️ Tüm masa kanalları silindiği için masa açılamıyor. Başka bir kanal seç ya da `/casino settings clear:channels` kullan.
panel-role-deleted = ⚠️ Oyuncu rolü silindiği için kimse oynayamıyor. Başka bir rol seç ya da `/casino settings clear:player-role` kullan.
panel-cannot-post = { $channel } kanalına yazamıyorum. Kanalı görmeme ve mesaj göndermeme izin ver.
panel-form-label-lobbies = Lobisi olan kanallar
panel-form-help-lobbies = Lobiyi kapatmak için hiçbirini seçme
panel-form-label-day = Gün
panel-form-help-day = Ödül ya da tur sayısı için /casino game-night kullan
panel-form-label-time = Başlama saati, örneğin 20:00
panel-form-help-zone = Ya da o dilimdeki büyük bir şehir. Sunucunun günü orada gece yarısı değişir
panel-form-label-channel = Kanal
panel-form-label-role = Davet edilecek rol
panel-form-label-length = Sezonun bitme sıklığı
panel-form-help-by-points = Meydan okuma ve oyun gecesinden gelir. Kimse { CHIPS("çip") } kaybetmez
panel-form-help-by-chips = En zengin olan kazanır ve tüm bakiyeler başa döner
panel-form-help-dailyChips = /daily ile verilen; 0 kapatır
panel-form-help-rescueChips = Bakiyesi bitene /daily ile saatte bir verilen; 0 kapatır
panel-form-help-seconds = { $least }–{ $most } saniye
panel-form-help-rules = Başka bir seçim, /casino rules ile tek tek ayarlanan kuralları sıfırlar
panel-form-label-pace = Oyun düzeni
panel-form-help-channels = Hiçbiri seçilmezse her yerde masa açılır
panel-form-help-moderatorRole = Sunucuyu Yönet izni olmadan /casino kullanabilir
panel-form-help-playerRole = Seçilirse yalnızca bu roldeki üyeler oynayabilir
panel-form-help-currency = Oyun parasına verdiğin ad, sayıdan sonra yazılacağı gibi
panel-form-label-emoji = Emojisi
lobby-title = Blackjack
lobby-no-tables = Açık masa yok. **Oyna** ile bir tane aç.
lobby-table = { $channel } · { $players } / { $seats } yer dolu
lobby-more-tables = Diğer açık masalar: { $count }
lobby-game-night = Oyun gecesi: { $date } ({ $time })
lobby-best =
    Dünün en iyisi: { $others ->
        [0] { $names }
       *[other] { $names } ve { $others } kişi daha
    }, { $right }/10
lobby-button-play = Oyna
lobby-button-challenge = Meydan okuma
lobby-button-daily = Günlük { CHIPS("çip") }
lobby-button-leaderboard = Sıralama
lobby-closed = Bu lobi kapandı.
lobby-turned-on = Bu kanalın artık bir lobisi var. Sohbette yukarıda kalınca aşağı taşınır; kapanan masalar da iki dakika sonra kaldırılır. `/casino lobby off:true` lobiyi kapatır.
lobby-moved = Bu kanalda zaten lobi var. En alta taşıyorum.
lobby-turned-off = Bu kanalın lobisi kapandı.
lobby-none-here = Bu kanalda lobi yok.
refusal-lobby-forbidden = Hiçbir şey değişmedi: { $channel } kanalına yazamıyorum. Kanalı görmeme ve mesaj göndermeme izin ver.
refusal-lobby-wrong-channel = Hiçbir şey değişmedi: { $channel } kanalında masa açılamaz. Yalnızca şurada açılır: { $channels }.
refusal-too-many-lobbies = Hiçbir şey değişmedi: bir sunucuda en çok { $most } lobi olabilir.
refusal-setting-seconds = Hiçbir şey değişmedi. { $setting }: saniye olarak { $least } ile { $most } arasında bir tam sayı yaz.
refusal-panel-too-slow = Formu zamanında açamadım. Düğmeye yeniden bas.
command-casino_lobby = Bu kanalda, üyelerin tek dokunuşla oyuna girebileceği kalıcı bir mesaj tut
command-casino_lobby_off = Bu kanalın lobisini kapat
setting-startingChips = Başlangıçta verilen { CHIPS("çip") }
setting-dailyChips = Günlük { CHIPS("çip") }
setting-minimum = En düşük bahis
setting-maximum = En yüksek bahis
setting-bettingSeconds = Bahis süresi
setting-decisionSeconds = Karar süresi
setting-roundSeconds = Oyuncunun tur süresi
setting-idleSeconds = Boş masanın kapanma süresi
setting-channels = Masa kanalları
setting-logChannel = Kayıt kanalı
setting-moderatorRole = Moderatör rolü
setting-playersChooseRules = Kuralları oyuncular seçer
setting-hints = İpuçları
setting-display = Görünüm
setting-rules = Kurallar
setting-rescueChips = { CHIPS("Çip") } desteği
setting-playerRole = Oyuncu rolü
setting-payments = Ödemeler
setting-reveal = Krupiye kartları tek tek açar
setting-currency = Para birimi
setting-language = Dil
setting-seasonLength = Sezonlar
setting-seasonChannel = Podyum kanalı
setting-championRole = Şampiyon rolü
setting-lobbies = Lobi
setting-rankBy = Sezon sıralama ölçütü
setting-zone = Saat dilimi
setting-gameNight = Oyun gecesi
value-game-night = { $day } { $time }, { $channel } kanalında · { $rounds } tur
value-game-night-prize = ödül { $prize }
refusal-time-unreadable = “{ $typed }” ifadesini saat olarak okuyamadım. `20:00`, `8pm` ya da `7:30 pm` gibi yaz.
refusal-time-ambiguous = Bu saat sabah da olabilir, akşam da. `{ $morning }` ya da `{ $evening }` yaz.
refusal-zone-unknown = “{ $typed }” diye bir saat dilimi bilmiyorum. Seninle aynı saati kullanan büyük bir şehrin İngilizce adını yaz; örneğin `Europe/Berlin` ya da `America/New_York`.
refusal-game-night-incomplete = Oyun gecesini kurmak için `day`, `time` ve `zone` gerekir. Hiçbir şey değişmedi.
refusal-game-night-off-with-terms = `off` oyun gecesini kapatır, diğer seçeneklerin ise kurar. Yalnızca birini kullan. Hiçbir şey değişmedi.
value-default = varsayılan
value-seconds = { $seconds } sn
value-on = açık
value-off = kapalı
value-none = yok
value-all-channels = tümü
value-same-channels = ({ $count } kanal değişmedi)

refusal-in-play = Bir masada bahsin ya da elin veya bir turnuvada yerin olduğu için hiçbir şey silinmedi. Geri çekil ya da bitmesini bekle, sonra yeniden `/forget-me` kullan.
refusal-nothing-to-undo = Bu sezonun son yedi gününde geri alınacak bir sıfırlama ya da içe aktarma yok.
refusal-undo-outdated = Bu artık son sıfırlama ya da içe aktarma değil; hiçbir şey geri alınmadı. `/casino undo` komutunu yeniden çalıştır.
refusal-confirmation-expired = Bu onayın süresi dolmuş ya da zaten yanıtlanmış. Gerekirse komutu yeniden çalıştır.
refusal-not-your-confirmation = Bunu yalnızca komutu veren üye yanıtlayabilir.
refusal-moderator-role-needs-manager = Moderatör rolünü yalnızca Sunucuyu Yönet izni olanlar değiştirebilir. Hiçbir şey değişmedi.
refusal-no-daily = Bu sunucuda günlük { CHIPS("çip") } yok. Bakiyen bittiyse bir moderatöre başvur.
refusal-daily-at-cap = Bakiye { $cap } olunca günlük { CHIPS("çip") } verilmez.
refusal-moderators-only = Bunu yalnızca moderatörler yapabilir: Sunucuyu Yönet izni gerekir. Hiçbir şey değişmedi.
refusal-nothing-to-close = Bu kanalda açık masa ya da turnuva yok.
refusal-moderator-banned = Oyundan yasaklıyken oyunu yönetemezsin. Yasağı başka bir moderatör kaldırabilir. Hiçbir şey değişmedi.
refusal-moderators-or-role-only = Bunu yalnızca moderatörler yapabilir: Sunucuyu Yönet izni ya da { $role } rolü gerekir. Hiçbir şey değişmedi.
refusal-nothing-to-adjust =
    { $action ->
        [take] Alınacak bir şey yok: tutar 0.
       *[give] Verilecek bir şey yok: tutar 0.
    }
refusal-take-past-balance =
    { $staked ->
        [0] Hiçbir şey değişmedi: üyede { $balance } { CHIPS("çip") } var, { $amount } bakiyeyi aşıyor.
       *[other] Hiçbir şey değişmedi: üyede { $balance } { CHIPS("çip") } var, { $amount } bakiyeyi aşıyor. Oyundaki { $staked } alınamaz.
    }
refusal-give-past-cap = Hiçbir şey değişmedi: üyede { $balance } { CHIPS("çip") } var, bu tutarla üst sınır ({ $cap }) aşılır.
refusal-minimum-too-low = Hiçbir şey değişmedi: en düşük bahis en az 1 { CHIPS("çip") } olmalı.
refusal-limits-not-whole = Hiçbir şey değişmedi: masa limitleri tam sayıda { CHIPS("çip") } olmalı.
refusal-minimum-above-maximum = Hiçbir şey değişmedi: en düşük bahis ({ $minimum }), en yüksek bahsi ({ $maximum }) aşardı.
refusal-start-below-minimum = Hiçbir şey değişmedi: başlangıçta verilen { CHIPS("çip") } ({ $start }), en düşük bahsin ({ $minimum }) altında kalırdı.
refusal-decision-outlasts-round = Hiçbir şey değişmedi: tek bir karar ({ $decision } sn), oyuncunun tüm turundan ({ $round } sn) uzun sürerdi.
refusal-too-many-channels = Hiçbir şey değişmedi: listede en çok { $most } kanal olabilir.
refusal-contradiction-surrender = Hiçbir şey değişmedi: pes etmek için kapalı kart gerekir, çünkü ancak krupiye blackjack için baktıktan sonra pes edilir. İkisini tek komutta değiştirebilirsin.
refusal-contradiction-even-money = Hiçbir şey değişmedi: eşit para (1:1) için blackjack 3:2 ödemeli; 6:5'te blackjack'in kendisinden değerli olurdu. İkisini tek komutta değiştirebilirsin.
refusal-contradiction-one-deck = Hiçbir şey değişmedi: azalan kutu için en az iki deste gerekir, çünkü tek deste turun ortasında biter. İkisini tek komutla değiştirebilirsin.

refusal-remedy-daily = Ücretsiz { CHIPS("çip") } için `/daily` kullan.
refusal-remedy-at-stake = Oyunda hâlâ { $staked } bahsin var: önce sonucunu gör.
refusal-remedy-later = `/daily` sana { $time } { CHIPS("çip") } verecek. O zamana dek `/practice` ücretsiz.
refusal-remedy-save-now = `/daily` ile { CHIPS("çip") } alabilirsin ama tek seferlik tutar bahse yetmez. Bir moderatör daha fazlasını verebilir; `/practice` ise ücretsiz.
refusal-remedy-save-later = `/daily` sana { $time } { CHIPS("çip") } verecek ama tek seferlik tutar bahse yetmez. Bir moderatör daha fazlasını verebilir; `/practice` ise ücretsiz.
refusal-remedy-moderator = Bir moderatörden { CHIPS("çip") } iste. O zamana dek `/practice` ücretsiz.

refusal-banned = Bir moderatör bu sunucuda oynamanı yasakladı.
refusal-banned-until = Bir moderatör bu sunucuda oynamanı yasakladı. Yasak { $time } bitecek.
refusal-on-break = Oyuna ara verdin. Molan { $time } bitecek; kimse daha erken bitiremez.
refusal-players-only =
    Bu sunucuda yalnızca { $role } rolündeki üyeler oynayabilir.
    -# Bu rol silindiyse bir moderatör `/casino settings clear:player-role` kullanabilir.
refusal-not-banned = { $member } yasaklı değil. Üyenin kendi seçtiği mola kaldırılamaz.
refusal-no-wallet = { $member } adlı üyenin burada cüzdanı yok.
refusal-remove-in-play = Hiçbir şey değişmedi: { $member } adlı üyenin bir masada bahsi ya da eli veya bir turnuvada yeri var. Bitince yeniden dene. `/casino ban` yenisine başlamasını önler.

refusal-payments-off = Bu sunucuda ödemeler kapalı. Bir moderatör `/casino settings payments:true` ile açabilir.
refusal-pay-yourself = Kendine ödeme yapamazsın.
refusal-payee-excluded = { $member } şu an ödeme alamıyor.
refusal-pay-past-balance = Sende { $balance } { CHIPS("çip") } var, { $amount } gönderemezsin.
refusal-pay-past-cap = Bununla { $member }, { $cap } { CHIPS("çip") } olan üst sınırı aşar.

import-question = { $members } üyenin bakiyesi ayarlansın mı?
import-read-columns =
    { $count ->
        [1] Okunan sütun: { $columns }
       *[other] Toplanan sütunlar: { $columns }
    }
import-read-numbers = Her kimliğin yanındaki sayı okundu.
import-read-mark =
    { $mark ->
        [decimal] { $amount } gibi tutarlar ondalık sayı olarak okundu.
       *[thousands] { $amount } gibi tutarlardaki işaret binlik ayırıcı olarak okundu.
    }
import-divided = Her tutar { $divisor } ile bölündü.
import-below-minimum = En düşük bahsin ({ $minimum }) altında kalan: { $count }. Yeni üyeler { $start } ile başlar.
import-counts = Yeni: { $newcomers } · Değişen: { $changed } · Aynı kalan: { $unchanged }
import-totals = Toplam { CHIPS("çip") }: { $before } → { $after }
import-capped = Üst sınıra ({ $cap }) indirilen: { $count }
import-raised = Eksiyken 0 yapılan: { $count }
import-one-page = Bu dosya { $pages } sayfadan yalnızca biri. Diğerlerini de içe aktar.
import-largest = En büyük değişiklikler:
import-change = { $member }: { $before } → { $after }
import-change-new = { $member }: yeni, { $after } ile
export-done = İşte { $members } üyenin bakiyesi ve istatistikleri. `/casino import` bu dosyayı da okur.
refusal-import-running = Başka bir içe aktarma sürüyor; hiçbir şey değişmedi. Bir dakika sonra yeniden dene.
refusal-export-needs-permission = Dosyayı gönderebilmem için bu kanalda Dosya Ekle iznim olmalı.
refusal-export-too-large = Dosya, Discord'un burada izin verdiğinden büyük. Botun sahibinden `croupier export --server { $server }` çalıştırmasını iste.

podium-title = { $season }. sezon
podium-ended = Son sıralama, { $date }
podium-empty = Bu sezon kimse oynamadı.
podium-shared-first = Birinciliği toplam { $champions } oyuncu paylaşıyor.
podium-role =
    { $champions ->
        [one] { $role } rolü artık şampiyonda.
       *[other] { $role } rolü artık şampiyonlarda.
    }
podium-next = { $season }. sezon bitti. { $next }. sezon şimdi başlıyor; herkeste { $chips } { CHIPS("çip") } var.
podium-title-points = { $season }. sezon, puana göre
podium-next-points = { $season }. sezon bitti. { $next }. sezon şimdi başlıyor: sezon puanları sıfırlanır, kimse { CHIPS("çip") } kaybetmez.
season-end-effect-points = Bitince podyum paylaşılır, ilk on saklanır ve sezon puanları sıfırlanır. Kimse { CHIPS("çip") } kaybetmez. Sezon puanı `/challenge`, oyun gecesi ve moderatörlerin ücretsiz turnuvalarıyla kazanılır.
refusal-season-by-points = O sezon puanla kazanıldı; yalnızca puana göre ilk onu saklanıyor.
season-ends = Bitiş: { $date } ({ $time }).
season-ends-manually = Bir moderatör `/casino seasons end:true` ile bitirene kadar sürer.
season-end-effect = Bitince podyum paylaşılır, ilk on saklanır ve herkes { $chips } { CHIPS("çip") } ile baştan başlar. Tüm zamanların istatistikleri kalır.
season-question = { $season }. sezon şimdi bitirilsin mi?
season-warning = **Bu geri alınamaz**; sonrasında eski sıfırlamalar ve içe aktarmalar da geri alınamaz. Bakiyeleri önceden `/casino export` ile kaydedebilirsin.
season-schedule-question =
    { $length ->
        [weekly] Tüm bakiyeler her hafta sıfırlansın mı?
       *[monthly] Tüm bakiyeler her ay sıfırlansın mı?
    }
season-schedule-first =
    { $length ->
        [weekly] { $season }. sezon { $date } tarihinde, sonrakiler de haftada bir bitecek.
       *[monthly] { $season }. sezon { $date } tarihinde, sonrakiler de ayda bir bitecek.
    }
season-schedule-warning = **Sezonun bitişi geri alınamaz** ve bir daha onay istenmez. `/casino seasons length:manual` takvimi durdurur.
season-confirm-changes = Onaylarsan şu ayarlar değişir. { $changes }
refusal-seasons-already-scheduled = Sezonların takvimi zaten böyle; hiçbir şey değişmedi.
refusal-members-unknown = Discord, liderlerden hangilerinin hâlâ bu sunucuda olduğunu bildirmedi; bu yüzden sezon bitmedi. Bir dakika sonra tekrar dene.
season-post-refused = Son podyumu { $channel } kanalında paylaşamadım. Kanalı görme ve mesaj gönderme iznimi kontrol et. `/leaderboard season:{ $season } public:true` ile paylaşabilirsin.
refusal-season-already-over = O sezon zaten bitti; hiçbir şey değişmedi.
refusal-no-such-season =
    { $current ->
        [1] Burada henüz biten bir sezon yok.
       *[other] { $first } ile { $current } (şu an oynanan) arasında bir sezon seçebilirsin.
    }
refusal-season-by-balance = O sezon { CHIPS("çip") } ile kazanıldı; yalnızca bakiyeye göre ilk onu saklanıyor.
refusal-champion-role-needs-manager = Şampiyon rolünü yalnızca Sunucuyu Yönet izni olanlar değiştirebilir. Hiçbir şey değişmedi.
refusal-champion-role-moderates = Hiçbir şey değişmedi: şampiyon rolü, moderatör rolü olamaz.
refusal-role-gone = Şampiyon rolünü veremiyorum: silinmiş. Bir moderatör `/casino seasons` ile başkasını seçebilir.
refusal-role-managed = { $role } rolünü şampiyona veremiyorum: bir entegrasyona ait. Bir moderatör `/casino seasons` ile başkasını seçebilir.
refusal-role-powerful = { $role } rolünü şampiyona vermem: moderatör izinleri taşıyor. Bir moderatör `/casino seasons` ile başkasını seçebilir.
refusal-role-needs-permission = { $role } rolünü şampiyona veremiyorum: Rolleri Yönet iznim olmalı.
refusal-role-too-high = { $role } rolünü şampiyona veremiyorum: Sunucu Ayarları → Roller bölümünde benim rolüm onun üstünde olmalı.
refusal-role-refused = Discord, { $role } rolünü devretmeme izin vermedi. Rolleri Yönet iznim ve onun üstünde bir rolüm olmalı. Sunucu moderatörlerden iki aşamalı doğrulama istiyorsa sahibim de bunu açmalı.

command-tournament = Bu kanalda turnuva düzenle: herkes aynı kartlarla oynar
command-tournament_rounds = Tur sayısı (boşsa 10)
command-tournament_buy-in = Her katılımcının ödül havuzuna ödeyeceği çip (boşsa ücretsiz)
command-tournament_prize = Kasanın havuza ekleyeceği çip (yalnızca moderatörler)
command-tournament_seconds = Bahisler ve her hamle için saniye (boşsa 15)
command-tournament_starts-in = Kaç dakika sonra başlayacağı (boşsa 2; 10'dan fazlası moderatörlere özel; bir gün 1440)
command-tournament_rules = Hangi kurallarla oynanacağı

tournament-button-enter = Katıl
tournament-button-withdraw = Ayrıl
tournament-button-start = Başlat
tournament-button-all-in = Rest
tournament-button-place = Sıralamam
tournament-button-hand = Elim
tournament-button-here = Buradayım
tournament-button-quit = Turnuvadan ayrıl…
tournament-button-quit-for-good = Tamamen ayrıl
tournament-button-stay = Oyuna devam
tournament-button-review = Oyun analizi
tournament-form-title = Gizli bahsin
tournament-form-label = Bahis (puanın: { $chips })
tournament-form-help = { $minimum } ile { $maximum } arası. Kartlar dağıtılana dek kimse görmez.

tournament-title = Blackjack turnuvası
game-night-title = Oyun gecesi
tournament-points = İlk üç sırasıyla { $first }, { $second } ve { $third } sezon puanı alır.
tournament-walkover = Tek katılımcı olan { $name }, birinciye verilen { $points } sezon puanını aldı.
game-night-none = Oyun gecesi yok. `/casino game-night` komutunu `day`, `time` ve `zone` ile kullandığın kanalda kurulur.
game-night-next = Sıradakinin başlangıcı: { $date } ({ $time }).
game-night-invitation = Davet bir saat önce, başlangıca daha az kaldıysa hemen paylaşılır.
game-night-invited = Daveti zaten paylaşıldığı için yeni ödül, rol ya da tur sayısı ondan sonrakinde geçerli olur.
game-night-zone = Saatler { $zone } dilimine göredir; bu sunucunun günü de orada gece yarısı değişir.
game-night-cannot-post = ⚠️ Daveti burada paylaşamıyorum. Bana bu kanalda Kanalı Görüntüle ve Mesaj Gönder izinlerini ver.
game-night-cannot-mention = ⚠️ { $role } bildirim almayacak. Rolün ayarlarında herkesin bu rolden @bahsetmesine izin ver ya da bana “@everyone, @here ve Tüm Rollerden Bahset” iznini ver.
refusal-tournaments-too-many = Bu kanalda zaten { $most } planlı turnuva var. Başka bir kanal kullan ya da `/casino close` ile birini iptal et.
tournament-pitch = Herkes { $stack } puan ve **aynı kartları** alır, bahisler gizlidir. { $rounds } tur sonunda en çok puanı olan kazanır.
tournament-free = Ücretsiz: kendi { CHIPS("çip") } bakiyene dokunulmaz.
tournament-pot =
    { $buyIn ->
        [0] Katılım ücretsiz.
       *[other] Katılım ücreti **{ $buyIn }** { CHIPS("çip") }.
    } { $places ->
        [1] Havuzun tamamı birincinin; şu an **{ $pot }**.
        [2] Havuz şu an **{ $pot }**: birinciye { $first }, ikinciye { $second }.
       *[other] Havuz şu an **{ $pot }**: birinciye { $first }, ikinciye { $second }, üçüncüye { $third }.
    }
tournament-starts = { $time } başlıyor.
tournament-entered =
    { $count ->
        [0] Henüz kimse katılmadı.
       *[other] { $names } katıldı.
    }
tournament-entered-many = **{ $count }** kişi katıldı; son katılanlar: { $names }.
tournament-terms = { $rules } · karar için { $seconds } saniye
tournament-is-below = Davet aşağıda.
tournament-call = Turnuva başlıyor! { $mentions }
tournament-called-off =
    { $why ->
        [too-few] Turnuva iptal edildi: en az iki katılımcı gerekiyor.
        [moderator] Turnuvayı bir moderatör iptal etti.
        [gone] Turnuva, kanalıyla birlikte iptal oldu.
        [no-winner] Turnuva iptal edildi: hâlâ sunucuda olanlardan hiçbiri hamle yapmadı.
        [fresh-start] Oyun sürerken bakiyeler sıfırlandığı için turnuva iptal edildi.
        [payments-off] Turnuva iptal edildi: katılım ücretliydi ve ödemeler kapatıldı.
        [damage] Bir katılımcının kayıtlı { CHIPS("çip") } bakiyesi okunamadığı için turnuva iptal edildi.
       *[outage] Çok uzun süre çevrimdışı kaldığım için turnuva iptal edildi.
    } { $buyIn ->
        [0] `/tournament` yenisini açar.
       *[other] Kimse katılım ücretini kaybetmedi.
    }
tournament-not-restored = Kumarhane geri yüklenirken ya da onarılırken turnuva iptal edildi. Kimseden katılım ücreti kesilmedi. `/tournament` yenisini açar.

tournament-round = 🏆 **Tur { $round } / { $rounds }** · { $left } kişi oyunda
tournament-last-round = Son tur · { $left } kişi oyunda
tournament-call-bets = **Bahsini koy**: { $minimum }–{ $maximum }. Kartlar { $time } geliyor.
tournament-call-last-bets = **Son bahisler, üst sınır yok!** Kartlar { $time } geliyor.
tournament-call-moves = **Hamleni yap.** Süre { $time } doluyor.
tournament-call-insurance = **Krupiyenin blackjack'ine karşı sigorta?** Süre { $time } doluyor.
tournament-call-even-money = **Blackjack! Krupiyede de olabilir; şimdi 1:1 alır mısın?** Süre { $time } doluyor.
tournament-waiting-for = { $names } bekleniyor.
tournament-not-waiting = { $who } beklenmiyor: **bir düğmeye** bas
tournament-short = Katılım ücretini ödeyemediği için dışarıda kalan: { $who }
tournament-sealed = Taahhüt, `/verify round:{ $number }`: `{ $commitment }`
tournament-entrants = { $count } oyuncu
tournament-group-stand = { $who } { $total } ile durdu
tournament-group-hit =
    { $state ->
        [bust] { $who } kart çekti, { $total } ile battı
       *[standing] { $who } kart çekti, toplam { $total }
    }
tournament-group-double =
    { $state ->
        [bust] { $who } katladı, { $total } ile battı
       *[standing] { $who } katladı, toplam { $total }
    }
tournament-group-split = { $who } böldü, eller { $total }
tournament-group-surrender = { $who } pes etti
tournament-group-even-money = { $who } 1:1 aldı
tournament-group-insured =
    { $count ->
       *[other] { $who } sigorta yaptırdı
    }
tournament-other-entrants = Diğer { $count } oyuncunun kartları farklı
tournament-round-over =
    { $dealer ->
        [blackjack] Tur { $round }: krupiyede blackjack
        [bust] Tur { $round }: krupiye { $total } ile battı
       *[total] Tur { $round }: krupiyede { $total } var
    }
tournament-bets-next = Yeni bahisler birazdan…
tournament-placed-lower =
    { $names }, { $why ->
        [withdrew] turnuvadan ayrıldığı
        [absent] üç tur kaçırdığı
        [no-move] hiç hamle yapmadığı
        [left] sunucudan ayrıldığı
        [replaced] bir moderatör bakiyesini değiştirdiği
       *[chips] daha erken elendiği
    } için daha alt sırada.
tournament-decided = { $decided } / { $awaited } karar verdi.
tournament-did-nothing = Herkeste { $total } var
tournament-place = #{ $place } { $name } { $chips }
tournament-named-amount = { $name } ({ $amount })
tournament-mover =
    { $way ->
        [up] { $name } { $places } sıra çıktı
       *[down] { $name } { $places } sıra düştü
    }
tournament-movers = Değişim: { $movers }
tournament-biggest-bets = Büyük bahisler: { $bets }
tournament-leaders-bets = Liderlerin bahisleri: { $bets }
tournament-gap =
    { $gap ->
        [0] { $leader } ve { $rival } zirvede başa baş.
       *[other] { $leader } önde, { $rival } { $gap } puan geride.
    }

tournament-same-cards = Herkese aynı kartlar
tournament-drawn-secret = Sonucu bahislerin ve hamlelerin belirler
tournament-drawn-leaders = Liderler
tournament-drawn-everyone = Herkes
tournament-drawn-out = elendi
tournament-podium-subtitle = { $entrants } katılımcı · { $rounds } tur

tournament-counting = **Puanlar sayılıyor…**
tournament-won =
    { $count ->
        [one] Turnuvayı { $names } kazandı!
       *[other] { $names } birinciliği paylaştı!
    }
tournament-won-by-many = { $count } katılımcı birinciliği paylaştı!
tournament-prizes =
    { $more ->
        [0] { CHIPS("Çip") } olarak ödenen ödüller: { $prizes }
       *[other] { CHIPS("Çip") } olarak ödenen ödüller: { $prizes } ve { $more } kişi daha
    }
tournament-verify = Turları ({ $first }–{ $last }) `/verify` ile doğrulayabilirsin.
tournament-own-entry =
    { $buyIn ->
        [0] ✅ **Katıldın.** Başlarken burada ol.
       *[other] ✅ **Katıldın.** Başlarken burada ol ve bakiyende { $buyIn } { CHIPS("çip") } bulunsun: katılım ücreti o zaman alınır, bakiyen yetmezse dışarıda kalırsın.
    }
tournament-own-forfeit =
    { $why ->
        [no-move] Hiç hamle yapmadığın için sonuncu oldun ve ödül kazanmadın.
        [left] Sunucudan ayrıldığın için sonuncu oldun ve ödül kazanmadın.
       *[replaced] Turnuva sırasında bir moderatör bakiyeni değiştirdiği için havuzda payın olmadı.
    }

tournament-own-unentered =
    { $buyIn ->
        [0] Turnuvadan ayrıldın.
       *[other] Turnuvadan ayrıldın, { $buyIn } { CHIPS("çip") } iade edildi.
    }
tournament-own-bet = ✅ Bahsin **{ $bet }**. Dağıtıma kadar değiştirebilirsin.
tournament-own-next-bet = Başka bir tutar seçmezsen sonraki bahsin { $bet }.
tournament-own-round = **Tur { $round }: { $net }**, bahis { $bet }
tournament-own-you = Sen { $hands }
tournament-own-round-brief = Tur { $round }: { $net } · sen { $totals }, krupiye { $dealer }
tournament-own-insurance = Buna sigorta ({ $amount }) dahil.
tournament-own-was-stood = Süre dolduğu için durdun.
tournament-own-away =
    ⏰ **Herhangi bir düğmeye basana** kadar oyun seni beklemez.
    -# { $rounds } tur daha kaçırırsan elenirsin.
tournament-quit-question =
    { "**" }Turnuvadan tamamen ayrılıyor musun?** Geri dönemezsin ve kalan herkesin altında sıralanırsın. { $buyIn ->
        [0] Yalnızca bu eli bitirmek için “{ move-stand }” düğmesine bas.
       *[other] Katılım ücretin ({ $buyIn }) havuzda kalır. Yalnızca bu eli bitirmek için “{ move-stand }” düğmesine bas.
    }
tournament-own-move = ✅ Seçimin: **{ $move }**.
tournament-own-turn = **Hamle sende.**
tournament-own-done = Bu turda hamlen kalmadı.
tournament-own-stood-for = Zamanında basmadığın için durdun.
tournament-own-hand =
    { $count ->
        [one] Elin: { $hands } · bahis { $bet }
       *[other] Ellerin: { $hands } · bahis { $bet }
    }
tournament-own-stack = Puan { $chips }
tournament-own-standing = Puan { $chips } · sıra { $place } / { $entrants }
tournament-own-out =
    { $why ->
        [chips] Elendin: puanın en düşük bahsin altında.
        [absent] Üç tur hiçbir düğmeye basmadığın için elendin.
       *[withdrew] Turnuvadan ayrıldın.
    }
tournament-own-finish = { $chips } puanla **{ $entrants } kişi içinde { $place }. oldun**.
tournament-own-prize = **{ $prize }** { CHIPS("çip", emoji: 1) } tutarındaki ödülün ödendi.
tournament-own-cancelled = Turnuva iptal edildi. Hiçbir kaybın yok.

refusal-tournament-planned = Bu kanalda zaten { $time } başlayacak bir turnuva var. Ona katıl ya da başka bir kanal kullan.
refusal-tournament-running = Burada turnuva oynanıyor. Bitmesini bekle ya da başka bir kanal kullan.
refusal-tournament-wrong-channel =
    Bu kanalda turnuva düzenlenemez. Şurayı dene: { $channels }.
    -# Bu kanalların hiçbiri artık yoksa bir moderatör `/casino settings clear:channels` kullanabilir.
refusal-tournament-rules-fixed = Bu sunucuda kuralları moderatörler seçer. `/tournament` komutunu `rules` olmadan kullan.
refusal-tournament-prize-needs-moderator = Kasadan ödülü yalnızca moderatörler ekleyebilir.
refusal-tournament-buy-in-needs-moderator = Bu sunucuda ödemeler kapalı olduğundan yalnızca moderatörler `buy-in` belirleyebilir. Ücretsiz turnuva için bu seçeneği boş bırak.
refusal-tournament-later-needs-moderator = Başlangıcı { $minutes } dakikadan sonraya yalnızca moderatörler ayarlayabilir.
refusal-tournament-table-busy = Bu kanalın masasında bahsi olan var. Bahisler bitene dek bekle, başka bir kanal kullan ya da bir moderatöre başvur.
refusal-tournament-entry-closed = Kayıtlar kapandı. İzleyebilir, sonrakine katılabilirsin.
refusal-tournament-full = Turnuva { $most } katılımcıyla doldu.
refusal-tournament-started = Turnuva başladı.
refusal-tournament-not-entered = Turnuvaya katılmadın.
refusal-tournament-not-opener = Yalnızca turnuvayı açan ya da bir moderatör erken başlatabilir. { $time } kendiliğinden başlayacak.
refusal-tournament-too-few = Başlamak için en az iki katılımcı gerekir.
refusal-tournament-over = O turnuva bitti.
refusal-tournament-watching = Bu turnuvada değilsin. İzleyebilir, sonrakine katılabilirsin.
refusal-tournament-out = Artık yalnızca izleyebilirsin.
refusal-tournament-late = Geç kaldın, sayılmadı: oyun ilerlemişti.
refusal-tournament-first-press-stands = İlk bastığın geçerli.
refusal-tournament-hand-finished = Yapacak hamlen yok.
refusal-tournament-short = Bunun için { $cost } gerekiyor, { $left } puanın kaldı.

command-review = Son turlarında neyin şans, neyin hata olduğunu gör
command-review_round = Bir turun numarası; boşsa son 50 turun
review-title =
    { $rounds ->
        [one] Son turun
       *[other] Son { $rounds } turun
    }
review-title-round = { $round } numaralı turun
review-title-tournament = Turnuvan
review-situation-in-a-tournament = { $cards } { $total }, krupiyede { $dealer } · tur { $round }, turnuvada
review-share =
    { $made ->
        [0] Hiç karar vermedin.
       *[other] **{ $share } en iyi hamle**: { $made } kararda { $best } doğru.
    }
review-result = **{ $net } { CHIPS("çip", emoji: 1) }**: kasa avantajı { $edge }, hatalar { $mistakes }, şans { $luck }.
review-result-tournament = **{ $net } turnuva puanı**: kasa avantajı { $edge }, hatalar { $mistakes }, şans { $luck }.
review-clock = Süre dolunca senin yerine { $moves } hamle yapıldı; hatalardaki payı { $cost }.
review-clock-free = Süre dolunca senin yerine { $moves } hamle yapıldı; bir kaybın olmadı.
review-mistakes = En pahalı hatalar
review-decisions = Hamle hamle
review-no-mistakes = Hiç hata yok. İyi oynadın!
review-situation = { $cards } { $total }, krupiyede { $dealer }
review-situation-in-round = { $cards } { $total }, krupiyede { $dealer } · tur { $round }
review-move-best = “{ $move }” en iyisiydi.
review-move-affordable = “{ $move }”, bakiyenin yettiği en iyi hamleydi.
review-move-mistake = “{ $move }” dedin. **{ $best }**, { $cost } farkla daha iyi.
review-move-clock-best = Süre dolunca “{ $move }” seçildi; en iyisi de buydu.
review-move-clock-mistake = Süre dolunca “{ $move }” seçildi. **{ $best }**, { $cost } farkla daha iyi.
review-cost-tiny = 0,1'den az
review-method = Kayıplar { CHIPS("çip") } olarak ortalamadır. Kasa avantajı kusursuz oyunun bile kaybettiğidir; gerisi şanstır.
review-shoe-is-why = Nedeni kutudan çıkmış kartlardı. Dolu kutuda en iyisi “{ $move }” olurdu.
review-bet-sizing = Bahis tutarlarını değiştirmen, eşit bahislere göre { $worth } fark yarattı; bu, kasa avantajına dahildir.
review-estimated = Kasa avantajı, bahis koyduğun anda kutuda kalan kartlara göre bir tahmindir.
button-practise-mistakes = Bunlara çalış
button-practise-more = Alıştırma
review-picture-best = en iyi hamle
review-picture-no-moves = karar yok
review-picture-edge = Kasa avantajı
review-picture-mistakes = Hatalar
review-picture-luck = Şans
review-picture-net = Sonuç
review-picture-count = { $best } / { $made }
alt-review = En iyi hamlelerin oranı ile kasa avantajı, hatalar ve şans için birer çubuk. Sayılar mesajda.
refusal-review-no-rounds = Son yedi günde burada tur bitirmedin. `/blackjack` ile bir tur oyna ya da { CHIPS("çip") } gerektirmeyen `/practice` komutunu dene.
refusal-review-no-record = { $round } numaralı turun kaydı yok. Bir tur, bittikten sonra yedi gün boyunca analiz edilebilir.
refusal-review-not-yours = { $round } numaralı turda elin yoktu. `/verify` herkesin turunu gösterir.
refusal-review-not-your-tournament = O turnuvadan bende hiç elin yok. Kayıtlar yedi gün saklanır.
refusal-review-tournament-running = { $round } numaralı tur bir turnuvanın parçası. Turnuva bitince analiz edebilirsin.
refusal-review-busy = Hâlâ başka analizlerle uğraşıyorum. Birazdan yeniden iste.

command-practice = Çip ve süre olmadan en iyi hamleleri öğren
command-practice_topic = En iyi hamleler ya da kart sayma
practice-title = Alıştırma
practice-welcome = { CHIPS("Çip") } yok, süre yok. 21'i aşmadan krupiyeyi geç. Resimliler 10, as 1 ya da 11 sayılır.
practice-explain-hit = **{ move-hit }**: bir kart daha alırsın.
practice-explain-stand = **{ move-stand }**: elin olduğu gibi kalır.
practice-explain-double = **{ move-double }**: iki kat bahis, son bir kart.
practice-explain-split = **{ move-split }**: çifti iki el olarak oynarsın.
practice-explain-surrender = **{ move-surrender }**: eli bırakır, bahsin yarısını kurtarırsın.
practice-next = Sonraki el
practice-right = ✅ { $cards }, krupiyede { $dealer }: **{ $move }** doğru.
practice-close = ✅ **{ $move }** tabloya uygun; ama tam olarak { $cards } varken krupiyede { $dealer } ise “{ $best }” biraz daha iyi.
practice-wrong = ❌ { $cards }, krupiyede { $dealer }: “{ $move }” değil, **{ $best }**.
practice-question = Sende { $cards } **{ $total }**, krupiyede { $dealer } var. Hamlen ne?
practice-question-insurance = Sende { $cards } **{ $total }**, krupiyede { $dealer } var. Teklifi kabul eder misin?
practice-source-basics = Temeller
practice-source-chart = Tüm tablo
practice-source-missed-here = Bu elde daha önce yanıldın
practice-source-missed-at-table = Masada bu elde yanıldın
practice-status = { $source } · { $rules } · { $learnt } / { $cells } öğrenildi · seri { $streak }
button-practice-chart = Tablom
button-practice-back = Alıştırmaya dön
counting-title-value = Kart sayma: Hi-Lo
counting-lesson-value =
    Onlular ve aslar işine yarar; bu yüzden kutudan küçük kartların çıkması iyi haberdir.
    2–6 arası **+1** sayılır
    7, 8 ve 9 **0** sayılır
    10, J, Q, K ve A **−1** sayılır
counting-ask-value = { $card } kaç sayılır?
counting-why-value = { $card } { $answer } sayılır.
counting-title-running = Anlık sayım
counting-lesson-running = Yeni kutuda sıfırdan başla ve krupiyeninkiler dahil gördüğün her kartı ekle. Bir büyük kart (−1) ile bir küçük kart (+1) birbirini götürür.
counting-ask-running = Sayım { $before } idi. Bu turdan sonra kaç?
counting-why-running = { $before } ile başla, küçük kartlar için { $low } ekle, büyükler için { $high } çıkar: { $answer }.
counting-title-true = Gerçek sayım
counting-lesson-true = Kutuda az kart kaldıkça aynı sayım daha çok şey ifade eder. Anlık sayımı masada gösterilen kalan deste sayısına böl ve aşağı yuvarla.
counting-ask-true = Anlık sayım **{ $running }** ve **{ $decks } deste** kaldı. Gerçek sayım kaç?
counting-why-true = { $running } ÷ { $decks } ile gerçek sayım { $answer } olur.
counting-title-bet = Ne kadar bahis?
counting-lesson-bet =
    Gerçek sayımdaki her artış sana yaklaşık %0,5 kazandırır; yani +2 ve üstünde avantaj sendedir.
    +1 ve altı: en küçük bahsin
    +2: bunun 4 katı
    +3: 8 katı
    +4 ve üstü: 12 katı
counting-ask-bet = Anlık sayım **{ $running }** ve **{ $decks } deste** kaldı. En küçük bahsin { $smallest }. Ne kadar koyarsın?
counting-why-bet = { $running } ÷ { $decks } ile gerçek sayım { $trueCount }, yani bahis { $answer } olur.
counting-right = ✅ **Doğru.** { $why }
counting-wrong = ❌ **{ $chosen } değil.** { $why }
counting-status = Soru { $step } / { $steps }
counting-score = { $asked } soruda { $right } doğru
counting-worth = İyi saymak, koyduğun bahislerin %1'inden azını kazandırır ve şans bunu binlerce tur boyunca gizler. Gerçek sayım +3 ve üstündeyse sigorta da kârlıdır.
counting-here-dealt-down = Burada kutu her tur karılmaz, yani kart sayabilirsin. Masa kartların karıldığını söyleyince sıfırdan başla.
counting-here-fresh = Burada kartlar her tur karıldığından saymak bir şey kazandırmaz. Bir moderatör bunu `/casino rules shoe:dealt-down` ile değiştirebilir.
button-count-again = Yeni kutu say
alt-counting = Sayılacak kartlar
practice-chart-title = Strateji tablon: { $rules }
practice-chart-section = { $kind }: { $learnt } / { $cells } öğrenildi, { $missed } tekrar edilecek
practice-chart-legend = **{ $letters }**: { $move }
practice-chart-note = İlk görüşte ya da bir hatadan sonra üst üste iki kez doğru bildiğin el öğrenilmiş sayılır.
practice-picture-you = Sen: { $total }
practice-picture-you-soft = Sen: yumuşak { $total }
practice-picture-dealer = Krupiye
practice-picture-missed = Tekrar edilecek
practice-picture-unseen = Henüz çıkmadı
practice-picture-learnt = { $learnt } / { $cells } öğrenildi
alt-practice = Mesajda yazdığı gibi senin ve krupiyenin kartları.
alt-practice-chart = Öğrendiğin her el için en iyi hamlenin yazılı olduğu strateji tablosu.
refusal-practice-over = Bu alıştırma bitti. `/practice` ile yeniden başla.

reason-cannot-bust = Hiçbir kart seni batıramaz; bir kart daha almanın zararı yok.
reason-soft-cannot-bust = Asın 11'den 1'e inebildiği için tek kartla batmazsın; bu toplam ise nadiren kazanır.
reason-few-cards-bust = Seni batıracak kart az; krupiye de beklemeye değecek kadar sık batmaz.
reason-dealer-strong = Krupiye bu kartla genelde 17 ve üstüne ulaşır; daha iyi bir el gerek.
reason-too-weak-to-double = Kart lazım ama tek kart için katlamak burada kazandırmaz.
reason-too-weak-to-split = Bu karta karşı, çiftin yarısına ikinci bir bahis koymak kazandırmaz.
reason-too-good-to-surrender = Bu el, oynanırsa ortalamada bahsinin yarısından azını kaybeder.
reason-strong-hand = Bu zaten güçlü bir el, bozma.
reason-soft-good-enough = Bu toplam burada yeterli; yeni bir kartın eli bozması daha olası.
reason-most-cards-bust = 17 ve üstünde çoğu kart seni batırır.
reason-dealer-weak = Krupiye 2–6 ile sık batar; ondan önce batma riskine girme.
reason-close-call = Fark az, ama çekmen gereken kartlar zaten elinde.
reason-double-hard = Bir kart daha büyük olasılıkla seni öne geçirir; bahsini katla.
reason-double-soft = Tek kartla batmazsın, krupiyenin kartı da zayıf; bahsini katla.
reason-save-half = Bu el o kadar sık kaybeder ki en iyisi bahsin yarısını kurtarmak.
reason-split-aces = İki as birlikte yalnızca 12 eder. Ayrılınca her biri ele 11 ile başlar.
reason-split-eights = 16 en kötü toplamdır; 8 ile başlayan iki el daha iyi sonuç verir.
reason-split-pair = Bu karta karşı çift, iki el olarak daha iyi sonuç verir.
reason-insurance-loses = Sigorta 2:1 öder ama krupiyede blackjack çıkma olasılığı üçte birden azdır.
reason-keep-blackjack = Teklifi reddedersen blackjack ortalamada daha çok kazandırır.
command-challenge = Her gün, buradaki herkese aynı on el: en iyi hamleyi bul
challenge-title = Günlük meydan okuma · { $date }
challenge-welcome = Kolaydan zora on el, buradaki herkes için aynı. Her elde tek hakkın var, süre sınırı yok.
challenge-hand = El { $number } / { $hands }
challenge-cost = “{ $move }” ortalamada bahsin %{ $percent } kadarını kaybettirir.
challenge-score = { $hands } elde { $right } en iyi hamle
challenge-given-away = Kayıp: bir bahsin %{ $percent } kadarı
challenge-place = Şimdilik sıran: { $place } / { $takers }
challenge-streak = Seri: { $days } gün
challenge-points = Kazanılan sezon puanı: { $points }
challenge-next = Yeni eller { $time } geliyor.
challenge-rules = Kurallar: { $rules }
challenge-shared-score = { $name } · { $right } / { $hands }
button-share = Paylaş
button-practise-misses = Hatalara çalış
button-take-challenge = Sen de dene
refusal-challenge-over = O günün meydan okuması bitti. Bugünkü için `/challenge` kullan.
refusal-challenge-taken = Bugünkü meydan okumada hakkını kullandın. Yeni eller { $time } geliyor.
stats-challenge = Meydan okuma: **%{ $percent }** doğru ({ $right }/{ $answered })
stats-streaks = En uzun seriler: { $days } gün, { $moves } en iyi hamle
stats-badges = Rozetler ({ $count } / { $all }): { $badges }
button-badges = Rozetler
badges-title = Rozetler: { $count } / { $all }
badges-entry = **{ $name }**: { $how }
badges-earned =
    { $count ->
        [one] Yeni rozet: { $badges }
       *[other] Yeni rozetler: { $badges }
    }
table-badge = { $badge } ({ $names })
badge-perfect-ten = Onda on
badge-strong-finish = Güçlü final
badge-unbroken = Kesintisiz
badge-champion = Şampiyon
badge-podium = Podyumda
badge-full-table = Dolu masa
badge-clean-sweep = Silip süpürme
badge-twin-blackjacks = İkiz blackjack
badge-three-sevens = Üç yedili
badge-six-cards = Altı kart
badge-two-aces = Çifte as
badge-black-jack = Kara vale
badge-how-perfect-ten = bir meydan okumanın on elinde de en iyi hamle
badge-how-strong-finish = bir meydan okumanın en zor dört elinde en iyi hamle
badge-how-unbroken = meydan okumalarda art arda 30 en iyi hamle
badge-how-champion = bir turnuvada en az dört kişiyi geçerek birincilik
badge-how-podium = bir turnuvada en az yedi kişiyi geçerek ilk üç
badge-how-full-table = yedi yerin de dolu olduğu bir tur
badge-how-clean-sweep = en az üç oyuncunun olduğu ve hepsinin kazandığı bir tur
badge-how-twin-blackjacks = başka bir oyuncuyla aynı turda blackjack
badge-how-three-sevens = 7, 7 ve 7 ile 21
badge-how-six-cards = batmadan altı kart
badge-how-two-aces = bölünen iki asın da 21 yapması
badge-how-black-jack = maça ası ve siyah bir valeyle blackjack

command-help = Komutları, gizlilik bildirimini ve sorunları nereye bildireceğini gör
help-blackjack = Otur ve oyna
help-challenge = Bugünün on eli
help-practice = Yeni misin? Bahissiz öğren
help-review = Nasıl oynadığını gör
help-daily = Bedava { CHIPS("çip") }
help-break = Oyuna ara ver
help-settings = Bu sunucuyu ayarla
help-privacy = **Gizlilik.** { CHIPS("Çipler") } oyun parasıdır: satın alınamaz, paraya çevrilemez. Botun sahibi Discord kimliğini, adını, { CHIPS("çip") } bakiyeni ve bu sunucudaki oyunlarını saklar; sohbetlerini saklamaz. Sonuçlarını diğer üyeler görebilir. `/forget-me` verilerini siler, ancak yedeklerde bir süre kalırlar.
help-support = **Sorun mu var?** Botun sahibine bildir: { $link }
help-no-support = **Sorun mu var?** Bir moderatöre söyle; botun sahibine ulaşabilir.

doctor-table = Botun sahibi bu kanalı test ediyor. Bu masa birazdan kaybolacak.

needs-server = Blackjack için sunucu gerekir: { CHIPS("çipler") } ve masalar sunucuya aittir. Bir sunucu kanalında dene.
file-refused = Discord bu mesajın dosyasını kabul etmedi.
apology-overloaded = Şu an çok yoğunum; hiçbir şey değişmedi. Birazdan yeniden dene: bu sırada süren işlemez.
apology-store-away = { CHIPS("Çip") } kayıtlarına ulaşamıyorum; hiçbir şey değişmedi. Birazdan yeniden dene: bu sırada süren işlemez.
apology-commit-unknown = { CHIPS("Çip") } kayıtlarıyla bağlantım koptu, işlemin gerçekleşip gerçekleşmediğini bilmiyorum. Yeniden denemeden önce biraz bekleyip masaya ya da `/balance` komutuna bak.
apology-newer-format = Hiçbir şey değişmedi: kayıtlı verinin biçimi { $found }, Croupier'in bu sürümü ise en çok { $supported } numaralı biçimi okuyor; Croupier güncellenmeli. Botun sahibine haber ver.
apology-unreadable = Bu sunucunun bazı verileri okunamıyor; hiçbir şey değişmedi. Botun sahibinden `croupier audit` çalıştırmasını iste.
apology-odds-busy = Şu an yapacak çok hesabım var. Birazdan yeniden iste.
apology-unexpected = Bende bir şeyler ters gitti. Yeniden denemeden önce masaya ya da `/balance` komutuna bak.
refusal-flood = Biraz yavaşla: bu işlem yapılmadı. { $time } devam edebilirsin.
refusal-not-invited = Bu sunucuya yalnızca komutlarım eklenmiş. Bir moderatörden [beni de davet etmesini](<{ $link }>) iste.
refusal-form-too-slow = Formu zamanında açamadım. **{ button-bet }** düğmesine yeniden bas.
refusal-foreign-button = O düğme bu mesaja ait değil.
refusal-unknown-button = Botun bu sürümü o düğmeyi tanımıyor. Yenisi için komutu yeniden çalıştır.
refusal-unknown-command = Botun bu sürümünde o komut yok. Listeyi yenilemek için Discord'u yeniden başlat.
refusal-unknown-user = Discord bunun kim olduğunu bildirmedi. Listeden bir üye seç.
refusal-bot-account = Bu bir bot hesabı; botlarda { CHIPS("çip") } olmaz. Bir üye seç.
refusal-setting-amount = Hiçbir şey değişmedi. `{ $option }`: { $why }
refusal-setting-added-and-removed = Hiçbir şey değişmedi: { $channel } hem eklenip hem çıkarılamaz.
refusal-setting-not-listed = Hiçbir şey değişmedi: { $channel } listede yok. Liste boşken masalar her yerde açılır.
refusal-setting-set-and-cleared = Hiçbir şey değişmedi: `{ $option }` hem ayarlanıp hem temizlenemez.
refusal-setting-everyone-role = Hiçbir şey değişmedi: o rol herkesi moderatör yapardı.

refusal-server-busy = Burada aynı anda çok şey oluyor; işlem yapılmadı. Yeniden dene.
refusal-cannot-afford = Bunun için { $cost } { CHIPS("çip") } gerekiyor, sende { $balance } var.

refusal-in-hand = { $hand }. el: { $cause }
amount-advice =
    { $kind ->
        [stake] { $minimum } ile { $maximum } arasında bir sayı ya da “min”, “yarısı” veya “hepsi” yaz.
       *[chips] { $minimum } ile { $maximum } arasında bir sayı yaz.
    }
refusal-amount-missing = Tutar yazılmamış. { amount-advice }
refusal-amount-unreadable = Bu bir tutar değil. { amount-advice }
refusal-amount-negative = Tutar eksi olamaz. { amount-advice }
refusal-amount-several = Birden fazla tutar var gibi. Boşluksuz tek bir sayı yaz, örneğin 1500.
refusal-amount-ambiguous = Bu iki türlü okunabilir. Yalnızca rakamla yaz, örneğin 1500.
refusal-amount-above-maximum = Bu, üst sınırı aşıyor. 0 ile { $maximum } arasında bir sayı yaz.
refusal-amount-too-fine = En küçük birim onda bir { CHIPS("çip") }. En çok bir ondalık basamak kullan, örneğin 12,5.
refusal-stake-past-100-percent = Bu, bakiyeden fazla. En çok %100 koyabilirsin.
refusal-stake-not-whole = Bahis tam sayıda { CHIPS("çip") } olmalı. { $minimum } ile { $maximum } arasında bir tam sayı yaz.
refusal-stake-below-minimum = Bu, en düşük bahsin ({ $minimum }) altında. En az o kadar koy ya da “min” yaz.
refusal-stake-above-maximum = Bu, en yüksek bahsin ({ $maximum }) üstünde. En çok o kadar koy ya da “maks” yaz.
refusal-stakes-past-balance =
    { $hands ->
        [1] Bahis ({ $total }), bakiyeyi ({ $balance }) aşıyor.
       *[other] Bahislerin toplamı ({ $total }), bakiyeyi ({ $balance }) aşıyor.
    } { $affords ->
        [nothing] Bu masada oynamak için { $minimum } gerekiyor.
        [fewer] Daha az el oyna.
       *[these] Daha az koy ya da “hepsi” yaz.
    }
refusal-share-below-minimum = Bu { $share } ediyor ve en düşük bahsin ({ $minimum }) altında kalıyor. { $affords ->
        [nothing] Sende { $balance } var; bu masa için daha çok { CHIPS("çip") } gerekiyor.
       *[other] { $hands ->
                [1] Daha çok koy ya da “min” yaz.
               *[other] { CHIPS("Çip") } bakiyeni farklı paylaştır ya da daha az el oyna.
            }
    }

typed-all = hepsi, hepsini, tümü, tamamı, rest, maks, maksimum
typed-half = yarısı, yarısını, yarı, yarım
typed-minimum = min, minimum, en az
typed-chips = çip, fiş, jeton
typed-numbers = bir 1, iki 2, üç 3, dört 4, beş 5, altı 6, yedi 7, sekiz 8, dokuz 9, on 10, yirmi 20, otuz 30, kırk 40, elli 50, altmış 60, yetmiş 70, seksen 80, doksan 90
typed-multipliers = yüz 100, bin 1000, b 1000, milyon 1000000, mn 1000000, milyar 1000000000

refusal-download-failed = Dosyayı Discord'dan alamadım; hiçbir şey değişmedi. Yeniden ekle.
refusal-download-foreign = Bu dosya Discord'un kendi sunucularında olmadığı için indirmedim. Dosyayı komuta ekle.
refusal-file-too-large = Dosya { $megabytes } MB'tan büyük; hiçbir şey değişmedi. Parçalara bölüp ayrı ayrı içe aktar.
refusal-file-too-many-rows = Dosyada { $rows } üyeden fazlası var; hiçbir şey değişmedi. Parçalara bölüp ayrı ayrı içe aktar.
refusal-file-is-workbook = Bu bir tablo programı dosyası ya da arşiv; hiçbir şey değişmedi. CSV olarak kaydedip onu içe aktar.
refusal-file-no-ids = Dosyada, yanında bakiyeler olan bir kimlik sütunu yok; hiçbir şey değişmedi. Her satırda üyenin 17–20 haneli Discord kimliği ve bir bakiye olmalı.
refusal-file-is-database = Bu bir veritabanı; hiçbir şey değişmedi. Bakiye tablosunu CSV olarak dışa aktar, sonra o dosyayı içe aktar.
refusal-file-several-balances = Birden fazla sütun bakiye olabilir: { $columns }. Hangisi olduğunu `column` ile belirt ya da toplamak için birkaçını + ile birleştir. Hiçbir şey değişmedi.
refusal-file-no-balances = Şunların arasında bakiye sütunu bulamadım: { $columns }. Bunlardan biriyse `column` ile belirt. Hiçbir şey değişmedi.
refusal-file-no-such-column = Dosyada “{ $column }” adlı bir tutar sütunu yok. Olanlar: { $columns }. Hiçbir şey değişmedi.
refusal-file-several-ids = Birden fazla sütun üye kimliği olabilir: { $columns }. Doğru olana `user_id` adını ver, diğerlerinin adını değiştir. Hiçbir şey değişmedi.
refusal-file-several-servers = Dosyada birden fazla sunucunun satırları var; hiçbir şey değişmedi. Yalnızca bu sunucunun satırlarını bırak.
refusal-file-too-many-lines = Dosyada { $lines } satırdan fazlası var; hiçbir şey değişmedi. Boş satırları sil ya da dosyayı böl.
refusal-file-too-complex = Dosyayı okumak çok fazla zaman ya da bellek gerektirdi; hiçbir şey değişmedi. Yalnızca kimlikleri ve bakiyeleri bırak ya da dosyayı böl.
refusal-file-json-limits = Satır { $line }: JSON { $depth } düzeyden daha derin ya da { $characters } karakterden uzun bir değer içeriyor. Hiçbir şey değişmedi.
refusal-file-json-shape = Bu JSON'da üye bulamadım; hiçbir şey değişmedi. Dosya, kimlikleriyle birlikte bir üye listesi olmalı ya da anahtarları üye kimlikleri olmalı.
refusal-file-rounded-json-ids = Dosyadaki kimlikler sayı olarak kaydedilmiş ve son haneleri kaybolmuş; hiçbir şey değişmedi. Kimlikleri tırnak içinde, metin olarak yeniden dışa aktar.
refusal-file-two-ways =
    { $unit ->
        [entry] Kayıt { $position }:
       *[line] Satır { $position }:
    } { $amount } iki türlü okunabilir, diğer tutarlardan da hangisi olduğu anlaşılmıyor. Böyle tutarları binlikse { $thousands }, ondalıksa { $decimal } biçiminde yaz. Hiçbir şey değişmedi.
refusal-file-wrong-row =
    { $unit ->
        [entry] Kayıt { $position }:
       *[line] Satır { $position }:
    } { $cause ->
        [id-as-number] kimlik sayıya çevrilmiş ve son haneleri kaybolmuş. Özgün dosyadan yeniden başla ve kimlik sütununu metin olarak aç.
        [not-an-id] bu bir üye kimliği değil; kimlikler 17–20 hanelidir.
        [missing] tutar yok.
        [ambiguous] bu tutar iki türlü okunabilir. Yalnızca rakamla yaz, örneğin 1500 ya da 1.5.
        [signed] içe aktarma bakiyeyi belirler, üzerine eklemez. Yeni bakiyeyi + olmadan yaz.
        [twice] aynı alan iki kez geçiyor.
       *[unreadable] bu bir tutar değil.
    } Hiçbir şey değişmedi.
refusal-import-being-read = Bu sunucu için hâlâ başka bir dosyayı okuyorum; hiçbir şey değişmedi. Onun önizlemesini bekle, sonra tekrar dene.
refusal-import-busy = Şu an okunacak çok fazla dosya var; hiçbir şey değişmedi. Birkaç dakika sonra tekrar dene.
refusal-file-open-quote = Satır { $line }: bir tırnak kapatılmamış ya da satır çok uzun. Hiçbir şey değişmedi.
refusal-file-extra-cells = Satır { $line }: sütundan çok hücre var. Tutarları virgülsüz yaz ya da tırnak içine al. Hiçbir şey değişmedi.
refusal-file-broken-json = Satır { $line }: JSON bozuk ya da yarım kalmış. Hiçbir şey değişmedi.
refusal-file-other-server = Bu banka dosyasında bu sunucuya ait bakiye yok; hiçbir şey değişmedi.
refusal-file-rounded-ids = Bir tablo programı kimlikleri 15 haneye yuvarlamış; hiçbir şey değişmedi. Özgün dosyadan yeniden başla ve kimlik sütununu metin olarak aç.
refusal-file-same-member =
    { $unit ->
        [entry] { $first } ve { $second } numaralı kayıtlarda aynı üye var. Hiçbir şey değişmedi.
       *[line] { $first } ve { $second } numaralı satırlarda aynı üye var. Hiçbir şey değişmedi.
    }

command-casino_currency = Bu sunucunun çiplerine kendi seçtiğin bir ad ver
command-casino_currency_name = Örneğin kurabiye. Eski hâline dönmek için chips yaz
command-casino_currency_emoji = Bakiyelerin yanında gösterilir
currency-set = Üyeler artık **{ CHIPS("çip", emoji: 1) }** için oynuyor ve bahis tutarından sonra bu adı yazabilir.
refusal-currency-name = Hiçbir şey değişmedi: para biriminin adı harflerden oluşur; kelimeler arasında boşluk ya da kısa çizgi olabilir.
refusal-currency-emoji = Hiçbir şey değişmedi: `emoji` tek bir emoji alır. Discord'un listesinden seç.
refusal-currency-is-amount = Hiçbir şey değişmedi: bu ad bahislerde zaten bir tutar anlamına geliyor. Başka bir ad seç.
command-casino_language = Masaların ve diğer ortak mesajların dilini seç
command-casino_language_language = Özel yanıtlar her zaman üyenin kendi Discord dilindedir
choice-automatic = Otomatik
language-set = Masaların ve diğer ortak mesajların dili artık **{ $language }**. Özel yanıtlar her üyenin kendi Discord dilindedir.
language-automatic = Ortak mesajlar artık sunucunun Discord'da seçtiği dilde, seçmediyse masayı açan kişinin dilinde olacak.
