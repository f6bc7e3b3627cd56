@import robotune.report.Pages
@param Record data
<script type="application/json">$unsafe{Pages.json(data)}</script>
