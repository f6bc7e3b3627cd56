# Runs irace for the search benchmark: irace_driver.R SPACE.csv EXPERIMENTS SEED.
# Prints "fight INSTANCE GENE..." for each experiment and reads back its score; ends with "best GENE...".
suppressMessages(library(irace))
args <- commandArgs(trailingOnly = TRUE)
space <- read.csv(args[1], colClasses = c(conditions = "character"))
experiments <- as.integer(args[2])
scores <- file("stdin", "r")
isChoice <- space$options > 0

# A condition is written g3=0|2: gene 3 counts, and has option 0 or 2.
conditions <- gsub(" ", " & ", space$conditions)
conditions <- gsub("|", ",", gsub("=([0-9|]+)", " %in% c(\\1)", conditions), fixed = TRUE)
domains <- sapply(space$options, function(n) if (n > 0) paste0("c (", toString(1:n - 1), ")") else "r (0, 1)")
parameters <- readParameters(text = paste(
  space$name, '""', domains, ifelse(conditions == "", "", paste("|", conditions))))

start <- as.list(setNames(ifelse(isChoice, floor(space$start * space$options), space$start), space$name))
for (name in names(sort(parameters$hierarchy))) {
  if (!isTRUE(eval(parameters$conditions[[name]], start))) start[[name]] <- NA
}
startFile <- tempfile()
write.table(as.data.frame(start), startFile, row.names = FALSE, quote = FALSE)

tell <- function(words, configuration) {
  values <- as.numeric(unlist(configuration[space$name]))
  genes <- ifelse(is.na(values), space$start, ifelse(isChoice, (values + 0.5) / space$options, values))
  cat(paste0("\n", words), genes, "\n")
  flush(stdout())
}

best <- irace(parameters = parameters, scenario = list(
  targetRunner = function(experiment, scenario) {
    tell(paste("fight", experiment$id.instance), experiment$configuration)
    list(cost = -as.numeric(readLines(scores, 1)))
  },
  instances = 1:experiments, sampleInstances = FALSE, maxExperiments = experiments,
  configurationsFile = startFile, seed = as.integer(args[3]), logFile = "",
  # Its defaults grow with the number of parameters, and then refuse budgets as small as these.
  nbIterations = 4, minNbSurvival = 3, firstTest = 3, mu = 3))
tell("best", best[1, ])
