# Writes the other files, and then records in haven.json what haven reads from each. Needs haven, foreign and jsonlite.
library(haven)
set.seed(1)

spss <- data.frame(
  trust = labelled_spss(c(3, 1, 2, 9, 1, 3), c(Much = 3, Little = 1, Some = 2, Refused = 9), na_values = 9, label = "Trust in   the council"),
  income = labelled_spss(c(1234.567, -1, 0.1, -8, 1e16, NA), na_range = c(-Inf, -1)),
  score = labelled_spss(c(-100, 151, 152, 98, 97, 5), na_range = c(97, 99), na_values = 5),
  grade = factor(c("tin", "gold", "iron", "tin", NA, "gold"), c("tin", "iron", "gold"), ordered = TRUE),
  sex = labelled_spss(c("m", "f", "x", "f", "", "m"), c(Male = "m", Female = "f"), na_values = "x"),
  a_town_with_a_long_name = labelled_spss(c("north-east", "東京", "unknown", "Malmö", "", "a"), c(NE = "north-east"), na_values = "unknown"),
  story = c(paste(rep("0123456789é", 60), collapse = ""), "short", "", strrep("x", 255), strrep("y", 256), strrep("z", 505)),
  day = as.Date("2024-02-29") + c(0, 1, NA, -30000, 4, 5),
  moment = as.POSIXct("2024-02-29 12:00:00", "UTC") + c(0, 0.25, NA, 43200, 4, 5),
  clock = hms::hms(c(0, 30600, 90000.5, NA, 30600, 59))
)
for (way in c("none", "byte")) write_sav(spss, paste0(way, ".sav"), compress = way)
write_sav(spss, "zlib.zsav", compress = "zsav")
write_sav(data.frame(a = rep(1:3, 20000), b = strrep("0123456789", 8)), "blocks.zsav", compress = "zsav")

stata <- data.frame(
  trust = labelled(c(3, 1, 2, tagged_na("r"), NA, 3), c(Much = 3, Little = 1, Some = 2, Refused = tagged_na("r")), label = "Trust in the council"),
  count = c(-2147483647L, 2147483620L, NA, 0L, 1L, 2L),
  income = c(1234.567, -1, 0.1, tagged_na("z"), 1e16, NA),
  day = spss$day, moment = spss$moment, town = c("a", "", "b c", "NA", "a", "a")
)
for (version in c(8, 10, 12:15)) {
  if (version == 13) stata$story <- c(strrep("x", 2100), "", "short", "short", "y", "z")
  if (version == 14) stata$größe <- labelled(c(1, 2, 1, 2, 1, 2), c(小 = 1, 大 = 2))
  write_dta(stata, paste0("stata", version, ".dta"), version = version)
}
old <- data.frame(soil = factor(c("sand", "clay", NA), c("sand", "clay")), count = c(1L, NA, -3L), rain = c(NA, 0.5, 1e9), plot = c("a", "bc", "d"))
for (version in 6:7) foreign::write.dta(old, paste0("stata", version, ".dta"), version = version)

# A survey with each way in which labels are used.
n <- 120
age <- sample(18:90, n, TRUE)
cycle <- function(codes, words, ...) labelled_spss(sample(rep_len(as.numeric(codes), n)), words, ...)
survey <- data.frame(
  party = cycle(c(1:3, 8, 9), c(Red = 1, Green = 2, Blue = 3, `N/A` = 8, Refused = 9), na_values = 9, label = "Which party did you vote for?"),
  worry = cycle(1:5, c(`not at all` = 1, `all the time` = 5)),
  agree = cycle(1:3, c(Agree = 1, Neutral = 2, Disagree = 3)),
  level = cycle(1:3, c(high = 1, low = 2, medium = 3)),
  job = cycle(1:3, c(Farmer = 1, Other = 2, other = 3)),
  x = labelled_spss(as.numeric(age), c(`90 or older` = 90), label = "Age in years"),
  y = factor(age > 50, labels = c("young", "old"))
)
survey$x[1] <- 90
survey$y[1] <- "old"
write_sav(survey, "survey.sav")
write_sav(survey[1:4, "x", drop = FALSE], "ages.sav")
write_sav(data.frame(trade = labelled(rep(1:260, 2), setNames(1:260, paste("trade", 1:260))), on = 0:1), "trades.zsav", compress = "zsav")

describe <- function(x, name) {
  labels <- attr(x, "labels")
  labels <- labels[!is.na(labels)]
  list(
    name = name, label = paste(attr(x, "label", exact = TRUE), collapse = ""), labels = setNames(as.list(names(labels)), as.character(labels)),
    cells = I(if (is.character(x)) as.character(x) else as.numeric(x) * if (inherits(x, "Date")) 86400 else 1)
  )
}
read <- function(file) {
  table <- head(if (endsWith(file, "dta")) read_dta(file) else read_sav(file), 200)
  jsonlite::toJSON(unname(Map(describe, table, names(table))), auto_unbox = TRUE, digits = I(17), na = "null")
}
files <- setdiff(list.files(pattern = "(sav|dta)$"), c("blocks.zsav", "trades.zsav"))
writeLines(c("{", paste0('"', files, '": ', sapply(files, read), collapse = ",\n"), "}"), "haven.json")
