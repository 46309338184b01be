# Play quente by TAB, in PowerShell 7.3 or later. The program itself makes the offers.

Register-ArgumentCompleter -Native -CommandName quente -ScriptBlock {
    param($replaced, $command, $cursor)

    # The words up to the cursor, without their quotes. They are read, and never run.
    $elements = @($command.CommandElements | Where-Object { $_.Extent.StartOffset -lt $cursor })
    $words = @(foreach ($element in $elements) {
        $isString = $element.Value -is [string]
        if ($isString) { $element.Value } else { $element.Extent.Text }
    })
    if ($elements[-1].Extent.EndOffset -lt $cursor) { $words += '' }

    $program = Get-Command $words[0] -CommandType Application -ErrorAction Ignore
    $program = if ($program) { $program[0].Source } else { 'quente' }
    $heading, $offers = & $program __complete --kind '--' @words 2> $null
    $kind, $note = "$heading" -split "`t"
    # With no answer, PowerShell offers file names itself. An answer that changes nothing stops that.
    if ($kind -ne 'words' -and $words[-1] -notlike '--*=*') { return }
    if (-not $offers) { return $replaced ? $replaced : ' ' }

    # PowerShell splits a word such as 3,5 at its comma, and replaces only what follows.
    $isList = $elements[-1].GetType().Name -in 'ArrayLiteralAst', 'ErrorExpressionAst'
    $kept = if ($isList) { $words[-1].LastIndexOf(',') + 1 } else { 0 }
    foreach ($offer in $offers) {
        $value, $description = $offer -split "`t", 2
        $text = $value.Substring($kept)
        if ($text -notmatch '^([\w./:=+-]+|\d+,\d*)$') {
            $text = [Management.Automation.Language.CodeGeneration]::EscapeSingleQuotedStringContent($text)
            $text = "'$text'"
        }
        $tip = $description ?? $note ?? $value
        [Management.Automation.CompletionResult]::new($text, $value, 'ParameterValue', $tip)
    }
}
