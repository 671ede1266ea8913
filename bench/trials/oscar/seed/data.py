# Invented catalogue, people, reviews, voucher and orders, with fixed dates.
import io
from datetime import datetime, timezone
from decimal import Decimal as D
import django
django.setup()
from django.contrib.auth.models import User
from django.contrib.sites.models import Site
from django.core.files.base import ContentFile
from oscar.apps.catalogue.categories import create_from_breadcrumbs
from oscar.apps.order.utils import OrderCreator
from oscar.apps.partner.strategy import Default
from oscar.apps.shipping.methods import Free
from oscar.core.loading import get_model
from oscar.core.prices import Price
from PIL import Image, ImageDraw

def make(model, **kw): return get_model(*model.split(".")).objects.create(**kw)
def day(m, d, y=2024): return datetime(y, m, d, 10, 30, tzinfo=timezone.utc)
def stamp(o, **kw): type(o).objects.filter(pk=o.pk).update(**kw)

Site.objects.update(domain="localhost", name="Fernhill Supply")
gb, ie, fr = [make("address.Country", iso_3166_1_a2=c, printable_name=n, name=n, is_shipping_country=True)
              for c, n in [("GB", "United Kingdom"), ("IE", "Ireland"), ("FR", "France")]]
U = {}
for i, n in enumerate(["Olive Marsh", "Ada Finch", "Ben Okoro", "Cora Lind", "Dev Rao", "Esme Holt", "Finn Doyle", "Gwen Pryce"]):
    f, l = n.split(); k = f.lower()
    U[k] = User.objects.create_user(k, k + "@fernhill.test", "garden-gate-7", first_name=f, last_name=l,
                                    is_staff=i == 0, is_superuser=i == 0, date_joined=day(1, i + 2))
partner = make("partner.Partner", name="Fernhill Warehouse")
for n in ["Brook Potteries", "Moorland Forge"]: make("partner.Partner", name=n)
goods = make("catalogue.ProductClass", name="Garden goods")
make("catalogue.ProductClass", name="Book")
material = make("catalogue.ProductAttribute", product_class=goods, name="Material", code="material", type="text")
P = {}
for i, (t, cat, price, stock, mat) in enumerate([
    ("Hand Trowel", "Tools > Digging", "12.50", 40, "Ash and steel"),
    ("Border Spade", "Tools > Digging", "34.00", 25, "Carbon steel"),
    ("Border Fork", "Tools > Digging", "36.00", 3, "Carbon steel"),
    ("Pruning Shears", "Tools > Cutting", "22.00", 30, "Aluminium"),
    ("Folding Saw", "Tools > Cutting", "18.75", 0, "Steel"),
    ("Clay Pot", "Pots", "6.00", 60, "Terracotta"),
    ("Glazed Pot", "Pots", "15.00", 20, "Stoneware"),
    ("Window Box", "Pots", "28.00", 12, "Cedar"),
    ("Basil Seeds", "Seeds", "2.40", 90, "Paper packet"),
    ("Tomato Seeds", "Seeds", "3.10", 80, "Paper packet"),
    ("Poppy Seeds", "Seeds", "1.95", 70, "Paper packet"),
    ("Watering Can", "Watering", "24.00", 15, "Zinc"),
    ("Brass Mister", "Watering", "16.50", 18, "Brass"),
    ("Rain Gauge", "Watering", "9.00", 22, "Glass"),
]):
    p = P[t] = make("catalogue.Product", title=t, upc=f"FH{101 + i}", product_class=goods, description=f"<p>Our everyday {t.lower()}, chosen for small gardens.</p>")
    material.save_value(p, mat)
    make("catalogue.ProductCategory", product=p, category=create_from_breadcrumbs(cat))
    make("partner.StockRecord", product=p, partner=partner, partner_sku=f"SKU-{101 + i}", price=D(price), price_currency="GBP", num_in_stock=stock)
    im = Image.new("RGB", (400, 300), "#eef2e6")
    ImageDraw.Draw(im).regular_polygon((200, 150, 110), 3 + i % 5, fill=f"hsl({i * 47 % 360},35%,50%)")
    b = io.BytesIO(); im.save(b, "PNG")
    make("catalogue.ProductImage", product=p, original=ContentFile(b.getvalue(), f"p{i}.png"))
for i, (u, s, t, b) in enumerate([("ada", 5, "Sharp and light", "They went through my roses like butter."),
                                  ("ben", 2, "Stiff spring", "My hand ached after ten minutes."),
                                  ("cora", 4, "Good value", "Still sharp after a whole season.")]):
    r = make("reviews.ProductReview", product=P["Pruning Shears"], user=U[u], score=s, title=t, body=b, status=1)
    stamp(r, date_created=day(4, i + 1))
for i, p in enumerate(P.values()): stamp(p, date_created=day(2, i + 1), date_updated=day(2, i + 1))

rng = make("offer.Range", name="Everything", includes_all_products=True)
offer = make("offer.ConditionalOffer", name="Ten percent off", offer_type="Voucher",
             condition=make("offer.Condition", range=rng, type="Count", value=1),
             benefit=make("offer.Benefit", range=rng, type="Percentage", value=10))
for n, c, end in [("Spring saver", "SPRING10", day(1, 1, 2099)), ("Winter saver", "WINTER10", day(2, 1))]:
    v = make("voucher.Voucher", name=n, code=c, usage="Multi-use", start_datetime=day(1, 1), end_datetime=end)
    v.offers.add(offer); stamp(v, date_created=day(1, 1))
for i, (u, status, lines) in enumerate([
    ("ada", "Complete", [("Hand Trowel", 2), ("Clay Pot", 3)]),
    ("ben", "Complete", [("Pruning Shears", 1)]),
    ("ada", "Processing", [("Watering Can", 1), ("Basil Seeds", 2)]),
    ("cora", "Cancelled", [("Border Spade", 1)]),
    ("ben", "Pending", [("Window Box", 2)]),
    ("dev", "Pending", [("Glazed Pot", 1)]),
    ("cora", "Pending", [("Tomato Seeds", 4)]),
]):
    u = U[u]; basket = make("basket.Basket", owner=u); basket.strategy = Default()
    for t, q in lines: basket.add_product(P[t], q)
    addr = make("order.ShippingAddress", first_name=u.first_name, last_name=u.last_name, line1=f"{u.pk} Orchard Row", line4="Ludlow", postcode="SY8 1AA", country=gb)
    total = basket.total_incl_tax
    o = OrderCreator().place_order(basket, Price("GBP", total, incl_tax=total), Free(), Free().calculate(basket), user=u,
                                   shipping_address=addr, order_number=str(5001 + i), status=status)
    basket.submit(); stamp(o, date_placed=day(3, 4 + 3 * i))
