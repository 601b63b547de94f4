recipe: default.v1
assistant_id: dtom
language: en

pipeline:
  # The reader splits text itself. `rasa test nlu` scores entities by these tokens.
  - name: WhitespaceTokenizer
    token_pattern: '\w+'
  - name: dtom_reader.DtomReader

# The personal agent holds the conversation.
policies: []
