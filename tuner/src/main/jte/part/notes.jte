@import java.util.List
@import robotune.report.FoldedList
@param List<String> notes
!{FoldedList<String> folded = FoldedList.of(notes, 4);}
@if(!notes.isEmpty())
  <div class="callout notes">
    @for(String note : folded.shown())<p>${note}</p>@endfor
    @if(!folded.rest().isEmpty())
      <details>
        <summary>${folded.rest().size()} more</summary>
        @for(String note : folded.rest())<p>${note}</p>@endfor
      </details>
    @endif
  </div>
@endif
