"""Stories: files to sentences, sentences to events, events to answers; or prose, to a model."""
