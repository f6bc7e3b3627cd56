@import gg.jte.Content
@import robotune.report.Pages
@param String title
@param String subtitle
@param boolean live = false
@param Content body
<!DOCTYPE html>
<html lang="en">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data:">
  @if(live)
    <meta http-equiv="refresh" content="20">
  @endif
  <link rel="icon" href="data:,">
  <title>${title} · Robotune</title>
  <style>$unsafe{Pages.asset("page.css")}</style>
  <script>$unsafe{Pages.asset("page.js")}</script>
</head>
<body>
  <header>
    <p class="brand">Robotune</p>
    <h1>${title}</h1>
    <p class="note">${subtitle}</p>
  </header>
  <main>
    ${body}
  </main>
  <script>$unsafe{Pages.asset("controls.js")}</script>
</body>
</html>
