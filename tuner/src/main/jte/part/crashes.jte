@import robotune.report.Words
@param int crashes
@if(crashes > 0) <span class="tag bad">${Words.crashes(crashes)}</span>@endif
