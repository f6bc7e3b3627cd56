@param String command
<div class="command"><code>${command}</code><button type="button" data-copy>Copy</button></div>
