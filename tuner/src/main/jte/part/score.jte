@import robotune.report.Words
@import robotune.run.Interval
@param Interval score
<td class="number"><span>${Words.score(score.mean())}</span> <small>${Words.range(score)}</small></td>
