# Usage: perl run_marpa.pl GRAMMAR SENTENCES. Prints 1 for each line that has a parse, or else 0,
# and then the seconds that this took once the grammar was loaded.
# The thin interface is Marpa's fastest.
use strict;
use warnings;
use Marpa::R2;
use Time::HiRes ();

my $grammar = Marpa::R2::Thin::G->new({ if => 1 });
$grammar->throw_set(0);
my (%symbols, $start);
sub symbol { return $symbols{ $_[0] } //= $grammar->symbol_new() }

open my $rules, '<', $ARGV[0] or die "$ARGV[0]: $!";
while (<$rules>) {
    $start = $1 if /^%start\s+(\S+)/;
    my ($left, $rest) = /^([^#\s]+)\s*->(.*)/ or next;
    $start //= $left;
    my @right;
    for my $item ($rest =~ /'[^']*'|"[^"]*"|\||[^\s|]+/g, '|') {
        if ($item ne '|') {
            push @right, symbol($item =~ /^['"](.*).$/ ? "'$1" : $item);
            next;
        }
        $grammar->rule_new(symbol($left), [ splice @right ]);
    }
}
$grammar->start_symbol_set(symbol($start));
$grammar->precompute() >= 0 or die scalar $grammar->error();

my $started = Time::HiRes::time();
open my $sentences, '<', $ARGV[1] or die "$ARGV[1]: $!";
while (<$sentences>) {
    my $recognizer = Marpa::R2::Thin::R->new($grammar);
    $recognizer->ruby_slippers_set(1);
    $recognizer->start_input();
    my $fits = 1;
    for my $word (split) {
        my $symbol = $symbols{"'$word"};
        $fits = defined $symbol && $recognizer->alternative($symbol, 1, 1) == 0 or last;
        $recognizer->earleme_complete();
    }
    $fits &&= Marpa::R2::Thin::B->new($recognizer, $recognizer->latest_earley_set());
    print $fits ? "1\n" : "0\n";
}
printf "%f\n", Time::HiRes::time() - $started;
