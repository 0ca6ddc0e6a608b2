"""Small PDFs, written by hand so that each test decides where every character stands."""

import hashlib
import zlib

import pytest

import yoyaku
from yoyaku.readers.pdf import read_blocks

WIDTH, HEIGHT = 595, 842
PITCH = 16
# Japanese fonts are not embedded, as in most papers set with pLaTeX. Their ASCII letters are half an em wide.
FONTS = {
    "mincho": ("Ryumin-Light", "UniJIS-UCS2-HW-H"),
    "gothic": ("GothicBBB-Medium", "UniJIS-UCS2-HW-H"),
    "vertical": ("Ryumin-Light", "UniJIS-UCS2-V"),
    "math": ("CMMI10", "UniJIS-UCS2-HW-H"),
    "mono": ("CMTT10", "UniJIS-UCS2-HW-H"),
    "unmapped": ("Subset", "Identity-H"),
}
PASSWORD_PADDING = bytes.fromhex("28BF4E5E4E758A4164004E56FFFA01082E2E00B6D0683E802F0CA9FE6453697A")


def ems(text):
    return sum(0.5 if character.isascii() else 1 for character in text)


def rc4(key, data):
    state, j = list(range(256)), 0
    for i in range(256):
        j = (j + state[i] + key[i % len(key)]) % 256
        state[i], state[j] = state[j], state[i]
    out, i, j = bytearray(), 0, 0
    for byte in data:
        i = (i + 1) % 256
        j = (j + state[i]) % 256
        state[i], state[j] = state[j], state[i]
        out.append(byte ^ state[(state[i] + state[j]) % 256])
    return bytes(out)


class Paper:
    """A PDF in the making. `y` counts down from the top of the page, and follows what has been written."""

    def __init__(self, folder):
        self.folder = folder
        self.pages = []
        self.images = []
        self.bookmarks = []
        self.rotate = 0
        self.page()

    def page(self):
        self.pages.append([])
        return self.column(70, 44)

    def column(self, left, measure, top=100):
        """Go on in a column that is `measure` characters wide."""
        self.left, self.measure, self.y = left, measure, top
        return self

    def draw(self, operators):
        self.pages[-1].append(operators)
        return self

    def text(self, x, y, text, size=10, font="mincho", mode=0):
        code = text.encode("utf-16-be").hex()
        return self.draw(f"BT /{font} {size} Tf {mode} Tr {x} {HEIGHT - y} Td <{code}> Tj ET")

    def line(self, *runs, indent=0, size=10, font="mincho", mode=0):
        """A run is a text, or a text with options: `size`, `font`, `rise` in points and `gap` before it in ems."""
        x = self.left + 10 * indent
        for run in runs:
            text, options = (run, {}) if isinstance(run, str) else run
            x += options.get("gap", 0) * size
            own_size = options.get("size", size)
            self.text(x, self.y - options.get("rise", 0), text, own_size, options.get("font", font), mode)
            x += ems(text) * own_size
        return self.skip(PITCH * size / 10)

    def skip(self, points=PITCH):
        self.y += points
        return self

    def paragraph(self, text, indent=1, inset=0, size=10, mode=0):
        while text:
            room = (self.measure - 2 * inset - indent) * 10 / size
            count = max(count for count in range(1, min(len(text), 200) + 1) if ems(text[:count]) <= room)
            self.line(text[:count], indent=inset + indent, size=size, mode=mode)
            text, indent = text[count:], 0
        return self

    def centred(self, text, size=10, font="mincho"):
        return self.line(text, indent=(self.measure - ems(text) * size / 10) / 2, size=size, font=font)

    def heading(self, text, size=12, font="gothic"):
        return self.skip(10).line(text, size=size, font=font)

    def prose(self, lines=3):
        """A paragraph that shows what the body looks like."""
        return self.paragraph(("これは紙面を埋める文である．" * 10 * lines)[: lines * self.measure - 8] + "とする．")

    def rule(self, left, right):
        return self.draw(f"{left} {HEIGHT - self.y + 11} {right - left} 0.4 re f").skip(2)

    def image(self, width, height, pixels, box=(0, 0, WIDTH, HEIGHT)):
        self.images.append((width, height, pixels))
        left, top, right, bottom = box
        return self.draw(f"q {right - left} 0 0 {bottom - top} {left} {HEIGHT - bottom} cm /I{len(self.images)} Do Q")

    def to_bytes(self, password=None):
        """With a password, even an empty one, the file is encrypted with 40-bit RC4."""
        objects = [b"", b""]
        padded = ((password or "").encode() + PASSWORD_PADDING)[:32]
        key = hashlib.md5(padded + bytes(32) + b"\xfc\xff\xff\xff" + b"id").digest()[:5]

        def add(body):
            objects.append(body if isinstance(body, bytes) else body.encode())
            return f"{len(objects)} 0 R"

        def secret(data):
            salt = (len(objects) + 1).to_bytes(3, "little") + bytes(2)
            return data if password is None else rc4(hashlib.md5(key + salt).digest()[:10], data)

        def stream(entries, data):
            data = secret(zlib.compress(data, 1))
            return add(f"<<{entries}/Filter/FlateDecode/Length {len(data)}>>stream\n".encode() + data + b"\nendstream")

        fonts = ""
        for name, (base, encoding) in FONTS.items():
            registry, ordering = (
                secret(word).hex() for word in (b"Adobe", b"Identity" if name == "unmapped" else b"Japan1")
            )
            fonts += f"/{name} " + add(
                f"<</Type/Font/Subtype/Type0/BaseFont/{base}/Encoding/{encoding}/DescendantFonts[<</Type/Font"
                f"/Subtype/CIDFontType0/BaseFont/{base}/DW 1000/W[{'' if name == 'unmapped' else '231 389 500'}]"
                f"/CIDSystemInfo<</Registry<{registry}>/Ordering<{ordering}>/Supplement 2>>/FontDescriptor<<"
                f"/FontName/{base}/Flags 6/Ascent 880/Descent -120/FontBBox[0 -120 1000 880]>>>>]>>"
            )
        images = "".join(
            f"/I{number} "
            + stream(f"/Subtype/Image/Width {w}/Height {h}/ColorSpace/DeviceGray/BitsPerComponent 8", data)
            for number, (w, h, data) in enumerate(self.images, 1)
        )
        resources = add(f"<</Font<<{fonts}>>/XObject<<{images}>>>>")
        pages = [
            add(
                f"<</Type/Page/Parent 2 0 R/MediaBox[0 0 {WIDTH} {HEIGHT}]/Rotate {self.rotate}/Resources {resources}"
                f"/Contents {stream('', ' '.join(operators).encode())}>>"
            )
            for operators in self.pages
        ]
        following = "null"
        for title, page in reversed(self.bookmarks):
            following = add(
                f"<</Title<feff{title.encode('utf-16-be').hex()}>/Dest[{pages[page - 1]}/Fit]/Next {following}>>"
            )
        objects[0] = f"<</Type/Catalog/Pages 2 0 R/Outlines<</First {following}>>>>".encode()
        objects[1] = f"<</Type/Pages/Kids[{' '.join(pages)}]/Count {len(pages)}>>".encode()
        lock = f"<</Filter/Standard/V 1/R 2/P -4/O<{'00' * 32}>/U<{rc4(key, PASSWORD_PADDING).hex()}>>>"
        encryption = "" if password is None else f"/Encrypt {add(lock)}/ID[(id)(id)]"
        data, table = bytearray(b"%PDF-1.4\n"), f"xref\n0 {len(objects) + 1}\n0000000000 65535 f \n"
        for number, body in enumerate(objects, 1):
            table += f"{len(data):010} 00000 n \n"
            data += b"%d 0 obj\n%s\nendobj\n" % (number, body)
        trailer = f"trailer<</Size {len(objects) + 1}/Root 1 0 R{encryption}>>\nstartxref\n{len(data)}\n%%EOF"
        return bytes(data) + (table + trailer).encode()

    def save(self, password=None):
        path = self.folder / "論文.pdf"
        path.write_bytes(self.to_bytes(password))
        return path

    def read(self):
        return yoyaku.read(self.save())

    def sentences(self):
        """The body's sentences, less those of `prose`."""
        return [
            s.text for s in self.read().sentences() if not s.text.startswith("これは紙") and s.text[-4:] != "とする．"
        ]

    def texts(self, role):
        return [block.text for block in read_blocks(self.save()) if block.role is role]


@pytest.fixture(scope="session")
def new_paper(tmp_path_factory):
    folder = tmp_path_factory.mktemp("pdf")
    return lambda: Paper(folder)


@pytest.fixture
def paper(new_paper):
    return new_paper()


@pytest.fixture
def body(paper):
    """A paper whose first section has begun."""
    return paper.heading("1 はじめに").prose(5)
