"""The learner for whole class numbers and subject headings, whose cost does not depend on the number of labels."""
