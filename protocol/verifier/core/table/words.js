// @ts-check
// §10.

export const WORDS = `
  acorn acrobat almond anchor apple apron arrow attic bacon badger bagel balloon bamboo banjo barn basket
  beach beaver bell berry bicycle biscuit blanket boat bonnet boot bottle bridge broom bubble bucket
  button cabin cactus camel candle canoe canyon carpet carrot castle cedar chalk cheese cherry chimney
  circus cliff clock cloud clover cobweb coconut comet compass cookie copper coral cotton crayon cricket
  crown cushion daisy desert diamond dolphin donkey dragon drum eagle eclipse elbow emerald engine falcon
  feather fence fern fiddle flag flute forest fossil fountain fox fridge frog garden garlic gecko ginger
  giraffe glacier glove goat goose grape guitar hammer hammock hamster harp hazel hedge helmet hippo honey
  horse igloo insect island ivy jacket jaguar jelly jigsaw jungle kayak kettle kitten kiwi koala ladder
  lagoon lantern lemon leopard lettuce lily lion lizard llama lobster locket magnet mango maple marble
  meadow melon mirror mitten monkey moon moss muffin mustard napkin needle nest noodle nutmeg ocean olive
  onion orange orchid ostrich otter owl oyster paddle panda parrot peach peanut pebble pencil penguin
  pepper piano pickle pillow pirate planet plum pocket pony popcorn potato puddle pumpkin puppy puzzle
  quilt rabbit radio rainbow raisin raven ribbon river robin rocket rope ruby saddle sandal scarf shadow
  sheep shovel silver sled snail snow sofa spider sponge spoon squirrel stamp star statue sugar summer
  swan teapot tent thimble thunder ticket tiger toast tomato torch tower tractor trumpet tulip tunnel
  turnip turtle umbrella unicorn valley vanilla velvet village violin volcano waffle wagon walnut walrus
  whistle willow window winter wizard wolf yarn yogurt zebra zipper
`
  .trim()
  .split(/\s+/);
