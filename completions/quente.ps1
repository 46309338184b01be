# Play quente by TAB, in Windows PowerShell 5.1 or PowerShell 7. The program itself makes the offers.

Register-ArgumentCompleter -Native -CommandName quente, quente.exe -ScriptBlock {
    param($replaced, $command, $cursor)

    # The words up to the cursor, without their quotes. They are read, and never run.
    $elements = @($command.CommandElements | Where-Object { $_.Extent.StartOffset -lt $cursor })
    $words = @(foreach ($element in $elements) {
        $isString = $element.Value -is [string]
        if ($isString) { $element.Value } else { $element.Extent.Text }
    })
    if ($elements[-1].Extent.EndOffset -lt $cursor) { $words += '' }

    $program = @(Get-Command $words[0], quente -CommandType Application -ErrorAction Ignore)
    if (-not $program) { return }
    # With the operator &, PowerShell would read the answer in the console's code page and not as
    # UTF-8, and version 5.1 would drop an empty word. So quote the words as Windows does.
    $quoted = $words | ForEach-Object { '"' + ($_ -replace '(\\*)"', '$1$1\"' -replace '(\\+)$', '$1$1') + '"' }
    $process = [Diagnostics.Process]::Start([Diagnostics.ProcessStartInfo]@{
        FileName               = $program[0].Source
        Arguments              = '__complete --kind -- ' + ($quoted -join ' ')
        WorkingDirectory       = (Get-Location -PSProvider FileSystem).ProviderPath
        UseShellExecute        = $false
        RedirectStandardOutput = $true
        RedirectStandardError  = $true
        StandardOutputEncoding = [Text.Encoding]::UTF8
    })
    $heading, $offers = $process.StandardOutput.ReadToEnd().TrimEnd("`n") -split "`n"
    $process.Dispose()
    $kind, $note = "$heading" -split "`t"
    # With no answer, PowerShell offers file names itself. An answer that changes nothing stops that.
    if ($kind -ne 'words' -and $words[-1] -notlike '--*=*') { return }
    if (-not $offers) { if ($replaced) { return $replaced } else { return ' ' } }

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
        $tip = if ($description) { $description } elseif ($note) { $note } else { $value }
        [Management.Automation.CompletionResult]::new($text, $value, 'ParameterValue', $tip)
    }
}
