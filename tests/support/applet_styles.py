"""One exercise in the many ways in which models write it. Each is solved by a tap on "Check"."""

CHECK = "<button id=b>Check</button>"
INIT = "function init() { b.onclick = () => satchel.done(1) }"
ON_SUBMIT = (
    "f.addEventListener('submit', (e) => { e.preventDefault(); satchel.done(new FormData(f).get('x') === '3') })"
)
CARD = "<h2>Top</h2><div style='height:%dpx;width:240px;background:#cde'></div>" + CHECK


def page(style, body):
    return f"<!DOCTYPE html><html><head><style>{style}</style></head><body>{body}<script>{INIT} init()</script></body>"


CENTRED = "margin:0;display:flex;flex-direction:column;align-items:center;justify-content:center"
STARTS = {
    "a form": f"<form id=f><input name=x value=3 required> <button>Check</button></form><script>{ON_SUBMIT}</script>",
    "onsubmit": '<form onsubmit="satchel.done(1); return false"><input type=submit value=Check><script></script>',
    "requestSubmit": '<form id=f><input name=x value=3><button type=button onclick="f.requestSubmit()">Check</button>'
    f"</form><script>{ON_SUBMIT}</script>",
    "body onload": f'<html><head><script>{INIT}</script></head><body onload="init()">{CHECK}</body></html>',
    "svg onload": f'<svg onload="init()" height="20"></svg>{CHECK}<script>{INIT}</script>',
    "window.onload": f"<script>{INIT} window.onload = init</script>{CHECK}",
    "a module": f"<script type=module>{INIT} document.addEventListener('DOMContentLoaded', init)</script>{CHECK}",
    "data in a script": f'<script id=d type="application/json">{{"score": 1}}</script>{CHECK}'
    "<script>b.onclick = () => satchel?.done(JSON.parse(d.textContent).score)</script>",
    "a link as a button": '<a href="javascript:void(0)" onclick="setTimeout(() => satchel.done(1), 300)">Check</a>'
    "<script></script>",
}
LAYOUTS = {
    "100 percent": page(
        "html,body,#a{height:100%;margin:0;overflow:hidden} #a{display:flex;flex-direction:column}",
        f"<div id=a><h2>Top</h2><div style='flex:1;background:#cde'></div>{CHECK}</div>",
    ),
    "100vh and a padding": page(f"body{{min-height:100vh;padding:20px;background:#eef;{CENTRED}}}", CARD % 120),
    "centred and too high": page(f"body{{height:100dvh;overflow:hidden;{CENTRED}}} body>*{{flex:none}}", CARD % 700),
    "a wrapper that clips": page("main{height:100vh;overflow:hidden}", f"<main>{CARD % 600}</main>"),
    "out of the flow": page("h2{position:absolute;top:0} #b{position:fixed;bottom:0}", f"<h2>Top</h2>{CHECK}"),
    "a canvas as high as the window": page(
        "body{margin:0}",
        f"<h2>Top</h2><canvas id=c></canvas>{CHECK}<script>(onresize = () => {{ c.width = innerWidth;"
        "c.height = innerHeight; c.getContext('2d').strokeRect(9, 9, c.width - 18, c.height - 18) })()</script>",
    ),
    "too wide": page(
        "#b{position:absolute;left:500px}",
        f"<h2>Top</h2><canvas width=600 height=200 style='display:block;background:#cde'></canvas>{CHECK}",
    ),
}
