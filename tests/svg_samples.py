"""Small SVG files, in the manners of the programs that people draw with."""

import base64
import io

from PIL import Image


def svg(body, root='viewBox="0 0 100 100"', head=""):
    return (
        f'{head}<svg xmlns="http://www.w3.org/2000/svg" '
        f'xmlns:xlink="http://www.w3.org/1999/xlink" {root}>{body}</svg>'
    ).encode()


def png(side=64):
    image = Image.new("RGB", (side, side), "orange")
    image.paste(Image.effect_mandelbrot((side, side // 2), (-2, -1, 1, 1), 30).convert("RGB"))
    image.save(file := io.BytesIO(), "PNG")
    return file.getvalue()


DISC = '<circle cx="50" cy="50" r="40" fill="#d02020"/>'
VECTOR = {
    "inkscape": svg(
        '<sodipodi:namedview id="v"/><g inkscape:label="Layer" transform="translate(60,90)">'
        '<path style="fill:#ffcc00;stroke:#000;stroke-width:0.26;stroke-linejoin:miter" '
        'd="m 0,20 a 20,12 25 1 1 30,8 q -5,12 -15,5 t -15,-3 z l -9,9"/><rect x="5" y="4" '
        'width="14" height="9" rx="5" ry="2" transform="rotate(20 9 9)" style="fill:teal"/></g>',
        'width="210mm" height="297mm" viewBox="0 0 210 297" xmlns:sodipodi="urn:s" '
        'xmlns:inkscape="urn:i"',
    ),
    "illustrator": svg(
        "<style>.st0{fill:#29ABE2;}.st1,.st2{clip-path:url(#c);fill:#F7931E;stroke:#000;"
        'stroke-miterlimit:10;}</style><switch><foreignObject requiredExtensions="&ns_ai;"/>'
        '<g i:extraneous="self"><defs><circle id="a" cx="50" cy="50" r="40"/></defs>'
        '<use xlink:href="#a" class="st0"/><clipPath id="c"><use xlink:href="#a"/></clipPath>'
        '<polygon class="st1" points="0,100 50,30 100,100"/></g></switch>',
        'xmlns:i="&ns_ai;" x="0px" y="0px" viewBox="0 0 100 100" xml:space="preserve"',
        '<?xml version="1.0" encoding="utf-8"?>\n<!DOCTYPE svg [<!ENTITY ns_ai "urn:ai">]>\n',
    ),
    "figma": svg(
        '<g clip-path="url(#f)"><path fill-rule="evenodd" d="M4 4H44V44H4ZM14 14H34V34H14Z" '
        'fill="#A259FF" style="fill:#A259FF;fill:color(display-p3 0.6 0.3 1);fill-opacity:1;"/>'
        '</g><defs><clipPath id="f"><rect width="48" height="48" fill="white"/></clipPath></defs>',
        'width="48" height="48" fill="none"',
    ),
    "icon": svg(
        '<circle cx="12" cy="12" r="10"/><path d="M8 14s1.5 3 4 3 4-3 4-3M9 9h.01"/>'
        '<line x1="15" y1="9" x2="15.01" y2="9"/>',
        'width="1em" height="1em" viewBox="0 0 24 24" fill="none" stroke="currentColor" '
        'stroke-width="2" stroke-linecap="round" stroke-linejoin="round"',
    ),
    "symbols": svg(
        '<symbol id="s" viewBox="0 0 10 10"><circle cx="5" cy="5" r="6" fill="currentColor"/>'
        '</symbol><use href="#s" width="45" height="45" color="crimson"/>'
        '<use href="#s" x="50" y="50" width="45" height="30" color="rgb(0,90,200)"/>'
    ),
    "strokes": svg(
        '<g fill="none" stroke="navy" stroke-width="5"><path d="M10 35 25 8 40 35"/>'
        '<path d="M55 35 70 8 85 35" stroke-linejoin="bevel" stroke-linecap="square"/>'
        '<path d="M10 48H90" stroke-dasharray="9 4"/><ellipse cx="25" cy="150" rx="18" ry="30" '
        'transform="scale(2 .5)" stroke="green" fill="gold" paint-order="stroke"/></g>'
    ),
    "faint": svg(
        '<circle cx="50" cy="50" r="45" fill="#fffdf8" stroke="#c00" stroke-width=".05"/>'
        '<path d="M20 20 80 80" stroke="#fafafa" stroke-width=".1" transform="skewX(15)"/>'
    ),
    "overflowing": svg(
        '<circle cx="80" cy="50" r="45" fill="var(--c)"/>', 'viewBox="0 0 100 100" style="--c:#0a0"'
    ),
}
RASTER = {
    "gradient": svg(
        '<radialGradient id="g"><stop stop-color="#ff0"/><stop offset="1" stop-color="#f00"/>'
        '</radialGradient><circle cx="50" cy="50" r="40" fill="url(#g)"/>'
    ),
    "opacity": svg(DISC + '<rect width="55" height="55" fill="blue" opacity=".5"/>'),
    "mask": svg(
        '<mask id="m"><rect width="100" height="100" fill="#fff"/><circle cx="70" cy="40" r="28"/>'
        f'</mask><g mask="url(#m)">{DISC}</g>'
    ),
    "filter": svg(
        '<filter id="f" x="-.3" y="-.3" width="1.6" height="1.6"><feDropShadow stdDeviation="2"/>'
        f'</filter><g filter="url(#f)">{DISC}</g>'
    ),
    "text": svg(
        DISC + '<text x="24" y="60" font-size="28" font-family="Arial" fill="#fff">Zoë</text>'
    ),
    "embedded": svg(
        '<image width="90" height="90" '
        f'xlink:href="data:image/png;base64,{base64.b64encode(png()).decode()}"/>'
    ),
    # These two are read as vectors, wrongly, and only the proof can tell.
    "selector": svg(f"<style>g > circle {{fill: #c82828}}</style><g>{DISC}</g>"),
    "offset": svg(
        DISC + '<path d="M20 50H80" stroke="#000" stroke-dasharray="6" stroke-dashoffset="1"/>'
    ),
}
